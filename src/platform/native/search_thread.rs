//! The searcher on a thread of its own, so that thinking never holds up a frame.

use mancala_coach::search::{SearchRequest, Searcher};
use mancala_game::Input;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::Instant;

/// What the thread may work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Nothing,
    /// For the background, where the loop does not run. It could neither hurry a move nor stop the
    /// thread afterwards, so the thread does both itself.
    #[allow(dead_code, reason = "only Android has a background")]
    OwedMove,
    Anything,
}

enum Order {
    Request(SearchRequest),
    Allow(Work),
}

/// The thread starts at the first question, and ends when this is dropped.
pub struct SearchThread {
    link: Option<Link>,
    work: Work,
    wake: fn(),
    /// The tests replace these two, to make the start or the thread fail.
    builder: fn() -> std::thread::Builder,
    new_searcher: fn() -> Searcher,
}

/// The loop's ends of the channels. Each thread has its own, so no news is an earlier thread's.
struct Link {
    orders: Sender<Order>,
    news: Receiver<Input>,
}

/// The thread's way to the loop. It reports a failure when it is dropped, which happens both if
/// the thread panics and if the system refuses to start it.
struct Outbox {
    news: Sender<Input>,
    wake: fn(),
}

impl SearchThread {
    /// `wake` is called, mostly on another thread, whenever there is news.
    pub fn new(wake: fn()) -> SearchThread {
        let builder = || std::thread::Builder::new().name("search".to_owned());
        let new_searcher = Searcher::default;
        SearchThread { link: None, work: Work::Nothing, wake, builder, new_searcher }
    }

    pub fn request(&mut self, request: SearchRequest) {
        if self.link.is_none() && matches!(request, SearchRequest::Ask(..)) {
            self.start();
        }
        self.send(Order::Request(request));
    }

    /// Ends the thread, and with it frees its tables. The next question starts another.
    pub fn stop(&mut self) {
        self.link = None;
    }

    pub fn allow(&mut self, work: Work) {
        if std::mem::replace(&mut self.work, work) != work {
            self.send(Order::Allow(work));
        }
    }

    /// The next answer, or [`Input::SearchFailed`], after which a question starts a new thread.
    pub fn news(&mut self) -> Option<Input> {
        let input = self.link.as_ref()?.news.try_recv().ok()?;
        if input == Input::SearchFailed {
            self.link = None;
        }
        Some(input)
    }

    fn send(&self, order: Order) {
        if let Some(link) = &self.link {
            // If the thread has ended, its `SearchFailed` is on the way.
            link.orders.send(order).ok();
        }
    }

    fn start(&mut self) {
        let ((orders, inbox), (sender, news)) = (channel(), channel());
        let outbox = Outbox { news: sender, wake: self.wake };
        let (work, new_searcher) = (self.work, self.new_searcher);
        let serve = move || serve(new_searcher(), work, &inbox, &outbox);
        if let Err(cause) = (self.builder)().spawn(serve) {
            super::log_error(&format!("cannot start the search: {cause}"));
        }
        self.link = Some(Link { orders, news });
    }
}

impl Outbox {
    fn tell(&self, input: Input) {
        if self.news.send(input).is_ok() {
            (self.wake)();
        }
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.tell(Input::SearchFailed);
    }
}

/// Takes every order before each slice, and with nothing to do waits for the next.
fn serve(mut searcher: Searcher, mut work: Work, inbox: &Receiver<Order>, outbox: &Outbox) {
    let launch = Instant::now();
    loop {
        let has_work = match (work, searcher.owed_move()) {
            (Work::Anything, _) => searcher.is_busy(),
            (Work::OwedMove, Some(id)) => {
                searcher.request(SearchRequest::Hurry(id));
                true
            }
            (Work::OwedMove | Work::Nothing, _) => false,
        };
        let order = if has_work { inbox.try_recv() } else { inbox.recv().map_err(Into::into) };
        match order {
            Ok(Order::Request(request)) => searcher.request(request),
            Ok(Order::Allow(allowed)) => work = allowed,
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                if let Some(found) = searcher.step(launch.elapsed().as_millis() as u64) {
                    outbox.tell(Input::Found(found));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
