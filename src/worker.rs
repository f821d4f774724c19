//! The searcher as a wasm module of its own, for a web worker. The other half is `web/worker.js`.

use mancala_coach::search::{SearchRequest, Searcher, Wire};
use std::cell::RefCell;

/// The longest that a request to cancel or to hurry waits, in milliseconds.
const THINKING_SPAN: f64 = 8.0;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn clock() -> f64;
    fn copy_request(bytes: *mut u8);
    safe fn answer(bytes: *const u8, length: usize);
}

thread_local! {
    static SEARCHER: RefCell<Searcher> = RefCell::default();
}

/// Takes the request that the script holds, and tells whether it could be read.
#[unsafe(no_mangle)]
extern "C" fn mancala_request(length: usize) -> bool {
    let mut bytes = vec![0; length];
    // SAFETY: the script writes exactly `length` bytes.
    unsafe { copy_request(bytes.as_mut_ptr()) };
    let Some(request) = SearchRequest::from_bytes(&bytes) else { return false };
    SEARCHER.with_borrow_mut(|searcher| searcher.request(request));
    true
}

/// Works for a short while, and tells whether there is more to do.
#[unsafe(no_mangle)]
extern "C" fn mancala_think() -> bool {
    SEARCHER.with_borrow_mut(|searcher| {
        let mut now = clock();
        let end = now + THINKING_SPAN;
        while searcher.is_busy() && now < end {
            if let Some(found) = searcher.step(now as u64) {
                let bytes = found.to_bytes();
                answer(bytes.as_ptr(), bytes.len());
            }
            now = clock();
        }
        searcher.is_busy()
    })
}
