<?xml version="1.0" encoding="utf-8"?>
<!-- A television's launcher shows this in place of the icon. -->
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:width="160dp" android:height="90dp" android:drawable="@color/cloth" />
    <item android:width="64dp" android:height="64dp" android:gravity="center" android:drawable="@mipmap/icon" />
</layer-list>
