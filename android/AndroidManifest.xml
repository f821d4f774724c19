<?xml version="1.0" encoding="utf-8"?>
<!-- tools/scripts/android.sh adds the version and the SDK levels, and resources/ the links. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.mancala.kalah">
    <uses-permission android:name="android.permission.INTERNET" />
    <!-- For notices: showing them, a check that waits for a network, and one that outlasts a restart. -->
    <uses-permission android:name="android.permission.POST_NOTIFICATIONS" />
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
    <uses-permission android:name="android.permission.RECEIVE_BOOT_COMPLETED" />
    <uses-feature android:glEsVersion="0x00020000" android:required="true" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />
    <uses-feature android:name="android.hardware.gamepad" android:required="false" />
    <uses-feature android:name="android.software.leanback" android:required="false" />

    <!-- From Android 11 an app must say that it looks for a voice. -->
    <queries>
        <intent>
            <action android:name="android.intent.action.TTS_SERVICE" />
        </intent>
    </queries>

    <application
        android:label="Mancala"
        android:icon="@mipmap/icon"
        android:banner="@drawable/banner"
        android:theme="@style/Mancala"
        android:appCategory="game"
        android:extractNativeLibs="true">
        <!-- The view that lays out the page to print would otherwise talk to Google. -->
        <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true" />
        <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false" />
        <activity
            android:name="mancala.MainActivity"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize"
            android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
                <category android:name="android.intent.category.LEANBACK_LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
            <!-- links -->
        </activity>
        <activity
            android:name="mancala.FailureActivity"
            android:exported="false"
            android:noHistory="true"
            android:process=":failure" />
        <service
            android:name="mancala.Notices"
            android:exported="false"
            android:permission="android.permission.BIND_JOB_SERVICE" />
    </application>
</manifest>
