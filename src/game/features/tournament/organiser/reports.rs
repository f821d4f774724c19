//! A tournament's results as two spreadsheets and as a page to print.

use crate::io::FileKind;
use crate::shell::Context;
use Cell::{Number, Text};
use mancala_core::link;
use mancala_core::rules::Side;
use mancala_net::online::TournamentView;
use mancala_net::tournament::{Format, Standing, TournamentGame};
use mancala_text::Language;

enum Cell {
    Text(String),
    /// Always whole, so that no decimal mark can be misread.
    Number(i64),
}

/// The first row is the heading.
type Table = Vec<Vec<Cell>>;

pub fn write(kind: FileKind, view: &TournamentView, context: &Context) -> String {
    match kind {
        FileKind::Standings => as_csv(&standings(view, context.language)),
        FileKind::TournamentGames => {
            as_csv(&with_links(games(view, context.language), view, context))
        }
        _ => printout(view, context),
    }
}

fn heading(list: &str) -> Vec<Cell> {
    list.split(';').map(|name| Text(name.into())).collect()
}

fn standings(view: &TournamentView, say: Language) -> Table {
    let row = |it: &Standing| {
        let is_bye = |game: &&TournamentGame| game.south == it.entrant && game.north.is_none();
        let figures = [
            it.points.into(),
            it.tie_break.into(),
            it.seeds.into(),
            it.wins.into(),
            it.draws.into(),
            it.losses.into(),
            view.tournament.games.iter().filter(is_bye).count() as i64,
        ];
        let who = [Number(it.place as i64), Text(say.entrant_in_full(view, it.entrant))];
        who.into_iter().chain(figures.map(Number)).collect()
    };
    [heading(&say.standings_columns())].into_iter().chain(view.standings.iter().map(row)).collect()
}

fn games(view: &TournamentView, say: Language) -> Table {
    let (tournament, blank) = (&view.tournament, || Text(String::new()));
    let row = |game: &TournamentGame| {
        let name =
            |side| game.entrant(side).map_or(blank(), |id| Text(say.entrant_in_full(view, id)));
        let points = |side| {
            game.entrant(side).and(game.result).map_or(blank(), |it| Number(it.points(side).into()))
        };
        let round = if tournament.settings.format == Format::Arena {
            blank()
        } else {
            Number(game.round.into())
        };
        let mut row = vec![round, Number(tournament.table_of(game) as i64)];
        row.extend(Side::ALL.map(name).into_iter().chain(Side::ALL.map(points)));
        row.push(game.result.map_or(blank(), |it| Number(it.margin.into())));
        row.push(game.result.map_or(blank(), |it| Text(say.result_source(it.source))));
        row
    };
    [heading(&say.games_columns())].into_iter().chain(tournament.games.iter().map(row)).collect()
}

/// Each link holds its game whole, and so opens the review after the tournament has gone.
fn with_links(mut table: Table, view: &TournamentView, context: &Context) -> Table {
    let link = |game: &TournamentGame| {
        let record = &view.records.iter().find(|it| it.game == game.id)?.record;
        Some(
            context.site().unwrap_or_default() + &link::game_query(record, Side::South, usize::MAX),
        )
    };
    let links = view.tournament.games.iter().map(|game| link(game).unwrap_or_default());
    for (row, text) in table.iter_mut().zip([context.language.review()].into_iter().chain(links)) {
        row.push(Text(text));
    }
    table
}

/// As a spreadsheet that is set to Brazilian Portuguese expects it: with semicolons, and with the
/// mark by which Excel knows UTF-8.
fn as_csv(table: &Table) -> String {
    let field = |cell: &Cell| match cell {
        Number(number) => number.to_string(),
        Text(text) if text.chars().next().is_none_or(char::is_alphabetic) => text.clone(),
        // It could be taken for a formula, a number or a date.
        Text(text) => format!("'{text}"),
    };
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in table {
        writer.write_record(row.iter().map(field)).expect("each row is as long as the heading");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// It has attributes and no style, which the site's content security policy would refuse.
fn as_html(table: &Table) -> String {
    let mut html = String::from(r#"<table border="1" rules="all" cellpadding="4" width="100%">"#);
    for (index, row) in table.iter().enumerate() {
        html += if index == 0 { "<thead><tr>" } else { "<tr>" };
        html.extend(row.iter().map(|cell| match cell {
            Text(text) if index == 0 => format!("<th>{}</th>", escaped(text)),
            Text(text) => format!("<td>{}</td>", escaped(text)),
            Number(number) => format!(r#"<td align="right">{number}</td>"#),
        }));
        html += if index == 0 { "</tr></thead>\n" } else { "</tr>\n" };
    }
    html + "</table>"
}

/// A game with no result has empty cells, so the page also serves to note results on.
fn printout(view: &TournamentView, context: &Context) -> String {
    let (say, settings) = (context.language, &view.tournament.settings);
    let (title, progress) =
        (escaped(settings.title.as_str()), say.tournament_progress(view, context.now));
    [
        format!(
            r#"<!doctype html><html lang="{}"><meta charset="utf-8"><title>{title}</title>"#,
            say.code()
        ),
        format!("<h1>{title}</h1><p>{} · {progress}</p>", say.tournament_terms(settings)),
        format!("<h2>{}</h2>{}", say.standings(), as_html(&standings(view, say))),
        format!("<p>{}</p>", say.how_ties_break(settings.format)),
        format!("<h2>{}</h2>{}", say.tournament_games(), as_html(&games(view, say))),
    ]
    .join("\n")
}
