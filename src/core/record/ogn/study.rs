//! A game with its variations and comments as a tree, read from and written as OGN.
//!
//! The letters serve any of the games, so a study of Kalah is written the same way, with no tags.

use super::{Notes, OgnGame, read_move, scan, write};
use crate::record::Record;
use crate::rules::Pit;

/// A position in a [`Study`], known by the moves that lead to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place(usize);

/// Every line that has been played from one start.
#[derive(Clone)]
pub struct Study {
    start: Record,
    /// The first stands for the start, and its pit means nothing.
    nodes: Vec<Node>,
    /// The tags and the result of the text that it came from, and the main line that they describe.
    source: Option<(Notes, Vec<Pit>)>,
}

#[derive(Clone)]
struct Node {
    parent: Place,
    pit: Pit,
    /// The first goes on with the line, and the others begin variations.
    children: Vec<Place>,
    /// The comments and marks after the move, as OGN writes them.
    remarks: Vec<String>,
}

impl Study {
    /// The most moves that can be added to a study. The variations of a text that has more are kept
    /// as it wrote them, and cannot be played through.
    pub const MOST_MOVES: usize = 3_000;

    /// A study whose main line is this game.
    pub fn new(game: &Record) -> Study {
        let root =
            Node { parent: Place(0), pit: Pit::ALL[0], children: Vec::new(), remarks: Vec::new() };
        let mut study = Study { start: game.truncated(0), nodes: vec![root], source: None };
        study.follow(game.moves());
        study
    }

    /// Reads what [`Study::to_text`] wrote, or one game of OGN, from the start of `game`.
    pub fn read(game: &Record, text: &str) -> Study {
        let mut study = Study::new(&game.truncated(0));
        if let Some(draft) = scan::split(text).unwrap_or_default().into_iter().next() {
            study.graft(Place(0), &draft);
            let main_line = study.record(study.end_of_line(Place(0))).moves().to_vec();
            study.source = Some((draft.notes, main_line));
        }
        study
    }

    /// Adds a line and all that branches from it. False if it cannot be played, or has no room.
    fn graft(&mut self, from: Place, draft: &scan::Draft) -> bool {
        let mut game = self.record(from);
        let mut play = |&(_, letter): &(usize, char)| {
            read_move(letter).map(|(_, pit)| pit).filter(|&pit| game.play(pit).is_ok())
        };
        let Some(pits) = draft.moves.iter().map(&mut play).collect::<Option<Vec<Pit>>>() else {
            return false;
        };
        if self.nodes.len() + pits.len() > Study::MOST_MOVES {
            return false;
        }
        let mut line = Vec::new();
        for pit in pits {
            let Some(place) = self.add(line.last().copied().unwrap_or(from), pit) else {
                return false;
            };
            line.push(place);
        }
        for (played, remark) in &draft.notes.remarks {
            // What comes before a line's first move goes with that move.
            let place = line.get(played.saturating_sub(1)).or(line.last()).copied().unwrap_or(from);
            let inside = remark.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
            let is_variation = match inside.and_then(|it| scan::split(it).ok()).as_deref() {
                Some([variation]) => self.graft(self.parent(place).unwrap_or(place), variation),
                _ => false,
            };
            self.nodes[place.0].remarks.extend((!is_variation).then(|| remark.clone()));
        }
        true
    }

    /// Where a legal move leads, which is added unless it is there. `None` if there is no room.
    pub fn add(&mut self, from: Place, pit: Pit) -> Option<Place> {
        let known = self.children(from).iter().copied().find(|&child| self.pit(child) == pit);
        known.or_else(|| {
            let place = Some(Place(self.nodes.len()))
                .filter(|it| it.0 < Study::MOST_MOVES && !self.is_too_deep_for(from, pit))?;
            self.nodes.push(Node { parent: from, pit, children: Vec::new(), remarks: Vec::new() });
            self.nodes[from.0].children.push(place);
            Some(place)
        })
    }

    /// Adds legal moves from the start, and gives the place after the last that there is room for.
    pub fn follow(&mut self, moves: &[Pit]) -> Place {
        let step = |place, &pit| self.add(place, pit).ok_or(place);
        moves.iter().try_fold(Place(0), step).unwrap_or_else(|last| last)
    }

    /// Takes a move away, with all that follows it.
    pub fn remove(&mut self, place: Place) {
        let parent = self.nodes[place.0].parent;
        self.nodes[parent.0].children.retain(|&child| child != place);
    }

    /// The place before, unless this is the start.
    pub fn parent(&self, place: Place) -> Option<Place> {
        (place.0 > 0).then(|| self.nodes[place.0].parent)
    }

    /// Where each move from here leads, with the line's own first.
    pub fn children(&self, place: Place) -> &[Place] {
        &self.nodes[place.0].children
    }

    /// The move that leads here.
    pub fn pit(&self, place: Place) -> Pit {
        self.nodes[place.0].pit
    }

    /// The words of the comments on the move that leads here.
    pub fn comment(&self, place: Place) -> String {
        let comments = self.nodes[place.0]
            .remarks
            .iter()
            .filter_map(|it| it.strip_prefix('{')?.strip_suffix('}'));
        Vec::from_iter(comments.flat_map(str::split_whitespace)).join(" ")
    }

    /// The places from the first move to this one.
    pub fn path(&self, place: Place) -> Vec<Place> {
        let back = std::iter::successors(Some(place), |&place| self.parent(place));
        let mut path = Vec::from_iter(back.filter(|place| place.0 > 0));
        path.reverse();
        path
    }

    /// The game up to a place.
    pub fn record(&self, place: Place) -> Record {
        let mut game = self.start.clone();
        self.path(place).into_iter().for_each(|place| _ = game.play(self.pit(place)));
        game
    }

    /// The last place of the line that goes on from here.
    pub fn end_of_line(&self, mut place: Place) -> Place {
        while let Some(&next) = self.children(place).first() {
            place = next;
        }
        place
    }

    /// The whole study. Oware's is a file of OGN, with the tags that it came with.
    pub fn to_text(&self) -> String {
        let (record, remarks) = self.line(Place(0));
        if !write::can_write(&record) {
            return write::moves(&record, 0, &remarks);
        }
        let mut notes = self.source.as_ref().map(|it| it.0.clone()).unwrap_or_default();
        // The result was that of another line.
        if self.source.as_ref().is_some_and(|source| source.1 != record.moves()) {
            notes.tags.retain(|tag| !tag.0.eq_ignore_ascii_case("Result"));
            notes.result = None;
        }
        OgnGame { record, moves_after_end: 0, notes: Notes { remarks, ..notes } }.to_text()
    }

    /// The game to the end of the line through `first`, and the remarks and variations from there on.
    fn line(&self, first: Place) -> (Record, Vec<(usize, String)>) {
        let end = self.end_of_line(first);
        let places = [Place(0)].into_iter().chain(self.path(end)).enumerate();
        let mut remarks = Vec::new();
        for (played, place) in places.skip_while(|&(_, place)| place != first) {
            remarks.extend(self.nodes[place.0].remarks.iter().map(|it| (played, it.clone())));
            let siblings = self.parent(place).map_or(&[][..], |parent| self.children(parent));
            for &other in siblings.iter().skip(1).filter(|_| place != first) {
                let (game, inner) = self.line(other);
                let moves = write::moves(&game, played - 1, &inner);
                remarks.push((played, format!("({})", moves.trim_start())));
            }
        }
        (self.record(end), remarks)
    }

    /// Whether a move from here would lie in more variations, one inside another, than OGN may have.
    fn is_too_deep_for(&self, from: Place, pit: Pit) -> bool {
        let leaves_line = |parent: Place, pit: Pit| {
            self.children(parent).first().is_some_and(|&first| self.pit(first) != pit)
        };
        let path = self.path(from).into_iter().map(|it| (self.nodes[it.0].parent, self.pit(it)));
        path.chain([(from, pit)]).filter(|&(parent, pit)| leaves_line(parent, pit)).count()
            > super::MAX_NESTING
    }
}

#[cfg(test)]
mod tests;
