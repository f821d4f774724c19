<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/wood" />
    <foreground android:drawable="@mipmap/icon_layer" />
    <monochrome android:drawable="@mipmap/icon_outline" />
</adaptive-icon>
