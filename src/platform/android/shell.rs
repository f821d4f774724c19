//! What the game asks of the activity: the methods of `mancala.Shell`.

use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jvalue};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env};
use std::ffi::CStr;

/// Calls one of JNI's functions, every one of which a virtual machine must provide.
macro_rules! jni {
    ($env:ident.$function:ident($($argument:expr),*)) => {
        (**$env).$function.expect("a JNI function")($env, $($argument),*)
    };
}
pub(super) use jni;

pub enum Request<'a> {
    Copy(&'a str),
    Share(&'a str),
    Leave,
    Vibrate,
    KeepScreenOn(bool),
    OpenField {
        id: &'a str,
        text: &'a str,
    },
    /// Left, top, width and height, in physical pixels.
    PlaceField([i32; 4]),
    CloseField,
}

/// A Java method's name and signature. `tools/scripts/android-verify.sh` looks for each in the APK.
type Method = (&'static CStr, &'static CStr);

const SHELL: Method = (c"shell", c"()Lmancala/Shell;");
const COPY: Method = (c"copy", c"(Ljava/lang/String;)V");
const SHARE: Method = (c"share", c"(Ljava/lang/String;)V");
const LEAVE: Method = (c"leave", c"()V");
const VIBRATE: Method = (c"vibrate", c"()V");
const KEEP_SCREEN_ON: Method = (c"keepScreenOn", c"(Z)V");
const OPEN_FIELD: Method = (c"openField", c"(Ljava/lang/String;Ljava/lang/String;)V");
const PLACE_FIELD: Method = (c"placeField", c"(IIII)V");
const CLOSE_FIELD: Method = (c"closeField", c"()V");

/// Whether the activity took the request. Only for the game's thread, which never ends: a thread
/// that has called Java must detach from the virtual machine before it ends.
pub fn ask(request: Request) -> bool {
    // SAFETY: the environment is this thread's, and local references end with their frame.
    unsafe {
        let env = attach_jni_env();
        if jni!(env.PushLocalFrame(8)) != 0 {
            return has_not_thrown(env);
        }
        let string = |text: &str| {
            let units: Vec<u16> = text.encode_utf16().collect();
            jvalue { l: jni!(env.NewString(units.as_ptr(), units.len() as i32)) }
        };
        let (method, arguments) = match request {
            Request::Copy(text) => (COPY, vec![string(text)]),
            Request::Share(text) => (SHARE, vec![string(text)]),
            Request::Leave => (LEAVE, vec![]),
            Request::Vibrate => (VIBRATE, vec![]),
            Request::KeepScreenOn(is_on) => (KEEP_SCREEN_ON, vec![jvalue { z: is_on.into() }]),
            Request::OpenField { id, text } => (OPEN_FIELD, vec![string(id), string(text)]),
            Request::PlaceField(place) => (PLACE_FIELD, place.map(|i| jvalue { i }).into()),
            Request::CloseField => (CLOSE_FIELD, vec![]),
        };
        let is_done = call(env, method, &arguments).is_some();
        jni!(env.PopLocalFrame(std::ptr::null_mut()));
        is_done
    }
}

/// # Safety
/// `env` must be this thread's, and `arguments` must fit the method's signature.
unsafe fn call(env: *mut JNIEnv, (name, signature): Method, arguments: &[jvalue]) -> Option<()> {
    // SAFETY: what miniquad keeps as the activity is the class `mancala.Game`, for good.
    unsafe {
        let check = || has_not_thrown(env).then_some(());
        check()?;
        let getter = jni!(env.GetStaticMethodID(ACTIVITY, SHELL.0.as_ptr(), SHELL.1.as_ptr()));
        check()?;
        let shell = jni!(env.CallStaticObjectMethodA(ACTIVITY, getter, std::ptr::null()));
        check().filter(|()| !shell.is_null())?;
        let class = jni!(env.GetObjectClass(shell));
        let method = jni!(env.GetMethodID(class, name.as_ptr(), signature.as_ptr()));
        check()?;
        jni!(env.CallVoidMethodA(shell, method, arguments.as_ptr()));
        check()
    }
}

/// Logs and clears an exception, since any further call with one pending ends the process.
///
/// # Safety
/// `env` must be this thread's.
unsafe fn has_not_thrown(env: *mut JNIEnv) -> bool {
    // SAFETY: these three may be called with an exception pending.
    unsafe {
        let has_thrown = jni!(env.ExceptionCheck()) != 0;
        if has_thrown {
            jni!(env.ExceptionDescribe());
            jni!(env.ExceptionClear());
        }
        !has_thrown
    }
}
