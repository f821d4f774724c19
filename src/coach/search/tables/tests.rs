use crate::Value;
use crate::search::testing::{RULES, hard_opening, only_move, prepare};
use crate::search::{Answer, Question, SearchId, SearchRequest, Searcher};
use mancala_core::engine::Level;
use mancala_core::rules::Pit;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

const MB: isize = 1_000_000;

thread_local! {
    /// The bytes that this thread holds, the most that it has held, and the most that it may.
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
    static LIMIT: Cell<isize> = const { Cell::new(isize::MAX) };
}

/// The system's allocator, but it refuses a thread that would pass its limit.
struct Limited;

#[global_allocator]
static ALLOCATOR: Limited = Limited;

fn grant(layout: Layout, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let held = HELD.get().saturating_add_unsigned(layout.size());
    if held > LIMIT.get() {
        return std::ptr::null_mut();
    }
    HELD.set(held);
    PEAK.set(PEAK.get().max(held));
    allocate()
}

// SAFETY: each call either fails, or is passed on to the system as it came.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        grant(layout, || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        grant(layout, || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        HELD.set(HELD.get().saturating_sub_unsigned(layout.size()));
        unsafe { System.dealloc(memory, layout) }
    }
}

/// The final answer to a question that has no thinking time.
fn answer(searcher: &mut Searcher, question: Question) -> Answer {
    searcher.request(SearchRequest::Ask(SearchId(1), question));
    searcher.request(SearchRequest::Hurry(SearchId(1)));
    let found = std::iter::repeat_with(|| searcher.step(0)).flatten();
    found.map(|found| found.answer).find(Answer::is_final).unwrap()
}

fn move_of(level: Level, position: &str) -> Question {
    let position = position.parse().unwrap();
    Question::Move {
        game: mancala_core::record::Record::from_position(RULES, position),
        level,
        seed: 1,
        from_start: true,
    }
}

#[test]
fn memory_is_taken_when_a_question_first_needs_it() {
    let ending = "2,0,3,1,0,2,19,1,2,0,3,1,0,14 S";
    let mut searcher = Searcher::default();
    for (question, megabytes) in [
        (move_of(Level::Medium, ending), 0),
        (hard_opening(), 0),
        (only_move(), 5),
        (move_of(Level::Perfect, ending), 35),
        (only_move(), 35),
    ] {
        answer(&mut searcher, question);
        assert_eq!(PEAK.get() / MB, megabytes);
    }
    assert!(HELD.get() > 34 * MB);
}

#[test]
fn preparing_takes_no_memory_from_under_a_question() {
    let mut searcher = Searcher::default();
    let alone = answer(&mut searcher, hard_opening());
    searcher.request(SearchRequest::Ask(SearchId(2), hard_opening()));
    searcher.request(SearchRequest::Ask(SearchId(3), prepare()));
    searcher.request(SearchRequest::Hurry(SearchId(2)));
    let found = std::iter::repeat_with(|| searcher.step(0)).flatten().next().unwrap();
    assert_eq!((found.answer, HELD.get() / MB), (alone, 0));
    searcher.step(0);
    assert!(HELD.get() > 34 * MB);
}

#[test]
fn a_device_that_refuses_memory_gets_smaller_tables_and_the_same_proofs() {
    // Only one move keeps the result, and it is not the one that looks best.
    const TRAP: &str = "2,0,2,3,1,3,13,2,1,2,0,1,10,8 N";
    let record = format!("kalah4.{}.", TRAP.replace([',', ' '], "_"));
    for (limit, least_held) in [(20 * MB, 17 * MB), (3 * MB, 2 * MB), (MB / 2, 0)] {
        LIMIT.set(limit);
        let mut searcher = Searcher::default();
        let [hard, perfect] =
            [Level::Hard, Level::Perfect].map(|level| answer(&mut searcher, move_of(level, TRAP)));
        let review = answer(&mut searcher, Question::Review(record.parse().unwrap()));
        // A failed assertion needs memory for its message.
        LIMIT.set(isize::MAX);
        assert!(HELD.get() >= least_held);
        assert_eq!(perfect, Answer::Move(Pit::ALL[5]));
        assert_ne!(hard, perfect);
        let Answer::Review(report) = review else { panic!() };
        assert_eq!(report.value(0), Some(Value::Exact(-2)));
    }
}
