<?xml version="1.0" encoding="utf-8"?>
<!-- tools/scripts/android.sh adds the version and the SDK levels, and resources/ the links. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.mancala.kalah">
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-feature android:glEsVersion="0x00020000" android:required="true" />

    <application
        android:label="Mancala"
        android:icon="@mipmap/icon"
        android:theme="@style/Mancala"
        android:appCategory="game"
        android:extractNativeLibs="true">
        <activity
            android:name="mancala.MainActivity"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize"
            android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
            <!-- links -->
        </activity>
    </application>
</manifest>
