//! Writes the static site. `./build.sh web` runs it from the project's root.
//!
//! Usage: `site OUT PAGE_WASM SOLVER_WASM PLAIN_SOLVER_WASM CRATE_SCRIPT...`

mod articles;
mod folder;
mod html;
mod icon_file;
mod script;
mod split;

use folder::Folder;
use icon_file::png;
use mancala_core::rules::Variant;
use mancala_text as text;
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

type Outcome<T> = Result<T, Box<dyn Error>>;

const SETTINGS: &str = "mancala.json";
const ZIP: &str = "dist/mancala-web.zip";
const APK: &str = "dist/mancala.apk";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [out, wasm, solver, plain, scripts @ ..] => write_site(out, wasm, [solver, plain], scripts),
        _ => Err("usage: site OUT PAGE_WASM SOLVER_WASM PLAIN_SOLVER_WASM CRATE_SCRIPT...".into()),
    };
    outcome
        .map_err(|cause| eprintln!("site: {cause}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn write_site(
    out: &str,
    wasm: &str,
    [solver, plain_solver]: [&String; 2],
    crate_scripts: &[String],
) -> Outcome<()> {
    let setting = |name| std::env::var(name).unwrap_or_default();
    let folder = Folder::create(out, setting("MANCALA_QUICK").is_empty())?;
    let split::Split { modules: [wasm, online, extras, organiser, flat], functions } =
        split::split(&read(wasm)?)?;
    let script = script::bundle(crate_scripts, &wasm, "web/js", "main.js")?;
    let mut values = Vec::new();
    for (name, content) in [
        ("mancala.wasm", wasm),
        ("organiser.wasm", organiser),
        ("flat.wasm", flat),
        ("solver.wasm", read(solver)?),
        ("plain-solver.wasm", read(plain_solver)?),
        ("game.js", script.into_bytes()),
        ("too-old.js", script::plain("web/js/too-old.js")?.into_bytes()),
        ("style.css", script::style("web/style.css")?.into_bytes()),
        ("article.css", script::style("web/article.css")?.into_bytes()),
        ("icon-48.png", png(48, false)?),
        ("icon-192.png", png(192, false)?),
        ("icon-512.png", png(512, false)?),
        ("icon-full-180.png", png(180, true)?),
        ("icon-full-512.png", png(512, true)?),
    ] {
        values.push((name, folder.write_hashed(name, &content)?));
    }

    values.push(("parts", write_parts(&folder, &online, &extras)?.join(" ")));
    let mut short_packs = write_short_packs(&folder, "first", &functions[0])?;
    short_packs.extend(write_short_packs(&folder, "online", &functions[..2].concat())?);
    values.push(("short-packs", short_packs.join(" ")));

    let has_apk = Path::new(APK).exists();
    if has_apk {
        folder.write("mancala.apk", &read(APK)?)?;
        // Android opens the site's links in the app only if the site vouches for the app's key.
        if let Ok(statement) = read("dist/assetlinks.json") {
            std::fs::create_dir_all(Path::new(out).join(".well-known"))?;
            folder.write(".well-known/assetlinks.json", &statement)?;
        }
    }
    let apk = r#"<p><a href="mancala.apk" download {{translated apk}}</a></p>"#;
    let about = if has_apk { "{{translated about-and-apk}}" } else { "{{translated about}}" };
    let site = match setting("MANCALA_SITE").trim_end_matches('/') {
        // Behind a proxy, the server puts the whole address in the place of this.
        "" => "./".to_owned(),
        address => html::escape(address) + "/",
    };
    let games = Vec::from_iter(Variant::ALL.iter().map(|game| game.name()));
    values.extend([
        ("about", html::fill(about, &[])?),
        ("apk", if has_apk { html::fill(apk, &[])? } else { String::new() }),
        ("help", html::sections(&html::FIRST.help_for(Variant::Kalah.standard_rules()))),
        ("links", articles::links()),
        ("games", games.join(" ")),
        ("site", site.clone()),
    ]);
    articles::write(&folder, &site, &values)?;
    let front_phrase = |name| html::phrase_in(html::FIRST, name);
    values.extend([
        ("preview", html::preview(html::FIRST, front_phrase("title"), front_phrase("description"))),
        ("indexing", format!(r#"<link rel="canonical" href="{site}">"#)),
    ]);

    // The version covers every file, since the page and the manifest name the others by hash.
    let fill = |name, values: &[_]| html::fill(&read_text(format!("web/{name}"))?, values);
    let unversioned = [&values[..], &[("version", String::new())]].concat();
    let names = ["index.html", "manifest.webmanifest", "sw.js"];
    let whole: Outcome<String> = names.into_iter().map(|name| fill(name, &unversioned)).collect();
    values.push(("version", folder::hash(whole?.as_bytes())));
    write_link_pages(&folder, &values)?;
    names.into_iter().try_for_each(|name| folder.write(name, fill(name, &values)?.as_bytes()))?;

    // Our own server is at the site's address, and an arcade has none unless its owner names one.
    let server = setting("MANCALA_SERVER");
    let settings = |server: &str| {
        format!("{{\n  \"server\": {server:?},\n  \"page\": \"\",\n  \"games\": {games:?}\n}}\n")
    };
    // With no compressed copy, which would outlive the owner's changes.
    std::fs::write(
        Path::new(out).join(SETTINGS),
        settings(if server.is_empty() { "." } else { &server }),
    )?;
    folder.zip(ZIP, (SETTINGS, &settings(&server)))
}

/// Copies of the front page whose previews say what a link is. The server picks among them.
fn write_link_pages(folder: &Folder, shared: &[(&str, String)]) -> Outcome<()> {
    let template = read_text("web/index.html")?;
    for kind in ["invite", "event", "watch"] {
        for language in text::Language::ALL {
            let phrase = |part| html::phrase_in(language, &format!("{kind}-{part}"));
            let own = [
                ("preview", html::preview(language, phrase("title"), phrase("description"))),
                // A chat would follow a canonical link, and show the front page's preview.
                ("indexing", r#"<meta name="robots" content="noindex">"#.to_owned()),
            ];
            let page = html::fill(&template, &[&own, shared].concat())?;
            folder.write(&format!("{kind}-{}.html", language.code()), page.as_bytes())?;
        }
    }
    Ok(())
}

/// Writes what the page downloads only when it is needed, and returns the files' names.
fn write_parts(folder: &Folder, online: &[u8], extras: &[u8]) -> Outcome<Vec<String>> {
    let mut names = vec![
        folder.write_hashed("online.wasm", online)?,
        folder.write_hashed("extras.wasm", extras)?,
        folder.write_hashed("worker.js", script::plain("web/worker.js")?.as_bytes())?,
        folder.write_hashed(
            "puzzles.txt",
            &[
                read("assets/puzzles.txt")?,
                read("assets/puzzles-oware.txt")?,
                read("assets/course.txt")?,
                read("assets/course-oware.txt")?,
            ]
            .concat(),
        )?,
    ];
    for language in text::Language::ALL {
        let name = format!("{}.txt", language.code());
        names.push(folder.write_hashed(&name, language.pack(|_| true).as_bytes())?);
    }
    Ok(names)
}

/// Writes each language with only the sentences that these functions can say, and returns the names.
fn write_short_packs(folder: &Folder, part: &str, functions: &[String]) -> Outcome<Vec<String>> {
    // A symbol spells a name after its length.
    let is_said = |sentence: &str| {
        let name = format!("{}{sentence}", sentence.len());
        functions.iter().any(|symbol| symbol.contains("mancala_text") && symbol.contains(&name))
    };
    if !is_said("your_turn") {
        return Err("the wasm's symbols do not name its sentences".into());
    }
    let write = |language: text::Language| {
        let name = format!("{}-{part}.txt", language.code());
        folder.write_hashed(&name, language.pack(is_said).as_bytes())
    };
    text::Language::ALL.into_iter().map(write).collect()
}

fn read(path: impl AsRef<Path>) -> Outcome<Vec<u8>> {
    Ok(std::fs::read(&path).map_err(|cause| format!("{}: {cause}", path.as_ref().display()))?)
}

fn read_text(path: impl AsRef<Path>) -> Outcome<String> {
    Ok(String::from_utf8(read(path)?)?)
}
