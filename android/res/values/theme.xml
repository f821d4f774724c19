<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="cloth">#22463e</color>
    <color name="wood">#b77a3b</color>

    <style name="Mancala" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:windowBackground">@color/cloth</item>
        <item name="android:colorAccent">@color/cloth</item>
        <item name="android:defaultFocusHighlightEnabled">false</item>
        <item name="android:forceDarkAllowed">false</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <!-- Its buttons are white, and a cream sheet may lie under them. -->
        <item name="android:navigationBarColor">#66000000</item>
    </style>
</resources>
