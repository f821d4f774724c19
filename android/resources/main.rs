//! Writes the icons, the strings, the manifest with the links that open the app, and what a bundle adds.
//! `./build.sh android` runs it from the project's root.

mod bundle;

use mancala_icon as icon;
use mancala_net::online::Address;
use mancala_text::Language;
use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::ExitCode;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Pixels to a dp at xxxhdpi, from which Android scales down for any other screen.
const DENSITY: usize = 4;

fn main() -> ExitCode {
    let folder = std::env::args().nth(1).ok_or("usage: resources FOLDER".into());
    let outcome = folder.and_then(|folder| write(Path::new(&folder)));
    outcome.inspect_err(|cause| eprintln!("error: {cause}")).map_or(1, |()| 0).into()
}

fn write(folder: &Path) -> Outcome<()> {
    let icons = folder.join("res/mipmap-xxxhdpi");
    fs::create_dir_all(&icons)?;
    write_png(&icons.join("icon.png"), &icon::pixels(48 * DENSITY, false))?;
    write_png(&icons.join("icon_layer.png"), &adaptive_layer())?;
    write_png(&icons.join("icon_outline.png"), &icon::silhouette(108 * DENSITY, 0.6))?;
    for language in Language::ALL {
        write_strings(folder, language)?;
    }
    bundle::write_descriptions(folder)?;

    let mut filters = String::new();
    for name in ["MANCALA_SERVER", "MANCALA_SITE"] {
        let Some(text) = std::env::var(name).ok().filter(|text| !text.is_empty()) else { continue };
        let address = text.parse().map_err(|_| format!("{name} is not an address: {text}"))?;
        filters += &link_filter(&address);
    }
    let manifest = fs::read_to_string("android/AndroidManifest.xml")?;
    Ok(fs::write(folder.join("AndroidManifest.xml"), manifest.replace("<!-- links -->", &filters))?)
}

/// What the app says when the game cannot. English serves for any other language.
fn write_strings(folder: &Path, language: Language) -> Outcome<()> {
    let suffix =
        if language == Language::English { String::new() } else { format!("-{}", language.code()) };
    let values = folder.join(format!("res/values{suffix}"));
    let row = language.page_rows().into_iter().find(|row| row.0 == "app_stopped");
    let text = row.ok_or("a language lacks app_stopped")?.2;
    fs::create_dir_all(&values)?;
    let xml = format!(r#"<resources><string name="stopped">{text}</string></resources>"#);
    Ok(fs::write(values.join("strings.xml"), xml)?)
}

/// A launcher shows the middle 72 dp of 108. The wood goes on to the edge, for when it moves.
fn adaptive_layer() -> Vec<u8> {
    let (shown, whole) = (72 * DENSITY, 108 * DENSITY);
    let pixels = icon::pixels(shown, true);
    let nearest = |at: usize| at.saturating_sub((whole - shown) / 2).min(shown - 1);
    let source = |index: usize| 4 * (nearest(index / whole) * shown + nearest(index % whole));
    (0..whole * whole).flat_map(|index| &pixels[source(index)..][..4]).copied().collect()
}

fn write_png(path: &Path, square: &[u8]) -> Outcome<()> {
    let side = (square.len() / 4).isqrt() as u32;
    let mut encoder = png::Encoder::new(File::create(path)?, side, side);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(square)?)
}

/// The folder alone, so that the site's other addresses, like the APK's, stay with the browser.
/// An address holds no character that XML would need escaped.
fn link_filter(address: &Address) -> String {
    let address = address.to_string();
    let (scheme, place) = address.split_once("://").unwrap_or_default();
    let (authority, folder) = place.split_once('/').unwrap_or_default();
    let (host, port) = match authority.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')) {
        Some((host, port)) => (host, format!(r#" android:port="{port}""#)),
        None => (authority, String::new()),
    };
    format!(
        r#"<intent-filter android:autoVerify="true">
            <action android:name="android.intent.action.VIEW" />
            <category android:name="android.intent.category.DEFAULT" />
            <category android:name="android.intent.category.BROWSABLE" />
            <data android:scheme="{scheme}" android:host="{host}"{port} android:path="/{folder}" />
        </intent-filter>"#
    )
}
