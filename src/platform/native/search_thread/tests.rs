use super::*;
use mancala_coach::search::testing::{hard_opening, only_move};
use mancala_coach::search::{Answer, Found, SearchId};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::Duration;

fn ask(thread: &mut SearchThread, id: u32, question: mancala_coach::search::Question) {
    thread.request(SearchRequest::Ask(SearchId(id), question));
}

fn until<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match find() {
            Some(found) => return found,
            None => assert!(start.elapsed().as_secs() < 60, "waited in vain for {what}"),
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn next(thread: &mut SearchThread) -> Input {
    until("news", || thread.news())
}

fn next_answer(thread: &mut SearchThread) -> (u32, Answer) {
    match next(thread) {
        Input::Found(Found { id, answer }) => (id.0, answer),
        other => panic!("{other:?}"),
    }
}

fn working(wake: fn()) -> SearchThread {
    let mut thread = SearchThread::new(wake);
    thread.allow(Work::Anything);
    thread
}

#[test]
fn an_answer_wakes_the_loop_and_a_cancelled_question_has_none() {
    static WAKES: AtomicU32 = AtomicU32::new(0);
    let mut thread = working(|| _ = WAKES.fetch_add(1, SeqCst));
    // Hard would think for ever, so each answer shows that the thread heard an order meanwhile.
    ask(&mut thread, 1, hard_opening());
    thread.request(SearchRequest::Cancel(SearchId(1)));
    thread.request(SearchRequest::Hurry(SearchId(1)));
    ask(&mut thread, 2, hard_opening());
    thread.request(SearchRequest::Hurry(SearchId(2)));
    assert!(matches!(next_answer(&mut thread), (2, Answer::Move(_))));
    until("the wake", || (WAKES.load(SeqCst) == 1).then_some(()));
}

#[test]
fn a_thread_that_panics_says_so_and_the_next_question_starts_another() {
    static WAKES: AtomicU32 = AtomicU32::new(0);
    let mut thread = working(|| _ = WAKES.fetch_add(1, SeqCst));
    thread.new_searcher = || panic!("a fault in the search");
    ask(&mut thread, 1, only_move());
    until("the wake", || (WAKES.load(SeqCst) == 1).then_some(()));
    assert_eq!(thread.news(), Some(Input::SearchFailed));

    thread.new_searcher = Searcher::default;
    ask(&mut thread, 1, only_move());
    assert!(matches!(next_answer(&mut thread), (1, Answer::Hint(_))));
}

#[test]
fn a_thread_that_the_system_refuses_fails_once_for_all_its_questions() {
    let mut thread = working(|| ());
    thread.builder = || std::thread::Builder::new().stack_size(usize::MAX / 8 * 7);
    ask(&mut thread, 1, only_move());
    ask(&mut thread, 2, hard_opening());
    assert_eq!([thread.news(), thread.news()], [Some(Input::SearchFailed), None]);

    thread.builder = std::thread::Builder::new;
    ask(&mut thread, 3, only_move());
    assert!(matches!(next_answer(&mut thread), (3, Answer::Hint(_))));
}

/// Asks Linux whether the thread runs.
#[cfg(target_os = "linux")]
#[test]
fn the_thread_sleeps_unless_it_has_work_that_is_allowed() {
    use mancala_coach::search::testing::prepare;
    static FOLDER: std::sync::OnceLock<std::path::PathBuf> = std::sync::OnceLock::new();
    let status = || std::fs::read_to_string(FOLDER.wait().join("status"));
    // The status counts each time that the thread has woken.
    let falls_asleep = || {
        until("a sleep", || {
            let before = status().unwrap();
            std::thread::sleep(Duration::from_millis(100));
            let after = status().unwrap();
            let switches = |status: &str| status.split_once("voluntary").unwrap().1.to_owned();
            (after.contains("(sleeping)") && switches(&before) == switches(&after)).then_some(())
        })
    };
    let mut thread = working(|| ());
    thread.new_searcher = || {
        FOLDER.set(std::fs::canonicalize("/proc/thread-self").unwrap()).unwrap();
        Searcher::default()
    };

    ask(&mut thread, 1, hard_opening());
    thread.request(SearchRequest::Cancel(SearchId(1)));
    falls_asleep();

    ask(&mut thread, 2, hard_opening());
    thread.allow(Work::Nothing);
    ask(&mut thread, 3, prepare());
    falls_asleep();
    assert_eq!(thread.news(), None);

    // The move comes though nobody hurries it, and the tables are left for later.
    thread.allow(Work::OwedMove);
    assert!(matches!(next_answer(&mut thread), (2, Answer::Move(_))));
    falls_asleep();
    assert_eq!(thread.news(), None);

    thread.allow(Work::Anything);
    drop(thread);
    until("the thread to end", || status().err());
}
