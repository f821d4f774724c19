//! Sleeps until X11, the socket or the search has news.
//!
//! miniquad's own sleep will not do. No other thread can end it, and when a click and its motion
//! arrive together it reads them and then waits for one event more before it draws.

use std::ffi::{CStr, c_char, c_int, c_long, c_short, c_ulong, c_void};
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

const RTLD_LAZY: c_int = 1;
const POLLIN: c_short = 1;
/// The type of the raw mouse motion that miniquad asks for, from anywhere on the screen.
const GENERIC_EVENT: c_int = 35;

type Display = *mut c_void;
type XEvent = [c_long; 24];

#[repr(C)]
struct PollFd(c_int, c_short, c_short);

unsafe extern "C" {
    fn dlopen(file: *const c_char, mode: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    fn poll(files: *mut PollFd, count: c_ulong, millis: c_int) -> c_int;
}

/// A pipe that the sleeper polls, so that a byte written here wakes it.
static BELL: OnceLock<PipeWriter> = OnceLock::new();

/// Ends the sleep, or the next one, from any thread.
pub fn wake() {
    if let Some(mut bell) = BELL.get() {
        bell.write_all(&[0]).ok();
    }
}

pub struct Sleeper {
    display: Display,
    connection: c_int,
    bell: PipeReader,
    pending: unsafe extern "C" fn(Display) -> c_int,
    take_typed: unsafe extern "C" fn(Display, c_int, *mut XEvent) -> c_int,
}

/// Found at run time, as miniquad finds them, so that building needs no development package.
///
/// # Safety
/// `F` is the pointer type of the function `name`.
unsafe fn function<F>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: both strings end in a NUL, and the library is never unloaded.
    unsafe {
        let library = dlopen(library.as_ptr(), RTLD_LAZY);
        let address = if library.is_null() { return None } else { dlsym(library, name.as_ptr()) };
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}

impl Sleeper {
    /// To be called within a frame. `None` if the window does not use GLX.
    pub fn new() -> Option<Sleeper> {
        const XLIB: &CStr = c"libX11.so.6";
        // SAFETY: the types are those of GLX's and Xlib's manuals, and the display outlives the loop.
        unsafe {
            let current: extern "C" fn() -> Display =
                function(c"libGL.so.1", c"glXGetCurrentDisplay")?;
            let number: extern "C" fn(Display) -> c_int = function(XLIB, c"XConnectionNumber")?;
            let display = Some(current()).filter(|display| !display.is_null())?;
            let (pending, take_typed) =
                (function(XLIB, c"XPending")?, function(XLIB, c"XCheckTypedEvent")?);
            let (bell, writer) = std::io::pipe().ok()?;
            BELL.set(writer).ok()?;
            Some(Sleeper { display, connection: number(display), bell, pending, take_typed })
        }
    }

    pub fn sleep(&mut self, span: Duration) {
        let start = Instant::now();
        while start.elapsed() < span && !self.has_events() {
            let left = span.saturating_sub(start.elapsed()).as_millis() + 1;
            let mut files =
                [self.connection, self.bell.as_raw_fd()].map(|fd| PollFd(fd, POLLIN, 0));
            // SAFETY: there are two of them. An interrupted call only goes round again.
            unsafe { poll(files.as_mut_ptr(), 2, left.try_into().unwrap_or(-1)) };
            if files[1].2 != 0 && self.bell.read(&mut [0; 256]).is_ok() {
                return;
            }
        }
    }

    fn has_events(&self) -> bool {
        // SAFETY: this is the thread that owns the display.
        unsafe {
            while (self.take_typed)(self.display, GENERIC_EVENT, &mut XEvent::default()) != 0 {}
            (self.pending)(self.display) > 0
        }
    }
}
