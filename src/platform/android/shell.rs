//! What the game asks of the activity. `Requests.java` answers.

use jni::JavaVM;
use jni::objects::{GlobalRef, JObject};
use std::sync::{Mutex, OnceLock, PoisonError};

static MACHINE: OnceLock<JavaVM> = OnceLock::new();
/// The newest activity's.
static REQUESTS: Mutex<Option<GlobalRef>> = Mutex::new(None);

pub fn attach(machine: JavaVM, requests: GlobalRef) {
    MACHINE.get_or_init(|| machine);
    *REQUESTS.lock().unwrap_or_else(PoisonError::into_inner) = Some(requests);
}

/// For any thread. It does not wait, and a refusal comes back later, as news.
pub fn ask(request: &str, values: &[&str]) {
    let Some(mut env) = MACHINE.get().and_then(|it| it.attach_current_thread().ok()) else {
        return;
    };
    let Some(requests) = REQUESTS.lock().unwrap_or_else(PoisonError::into_inner).clone() else {
        return;
    };
    let outcome = env.with_local_frame(16, |env| {
        let list =
            env.new_object_array(values.len() as i32, "java/lang/String", JObject::null())?;
        for (index, value) in values.iter().enumerate() {
            env.set_object_array_element(&list, index as i32, env.new_string(value)?)?;
        }
        let (name, signature) =
            (env.new_string(request)?, "(Ljava/lang/String;[Ljava/lang/String;)V");
        env.call_method(&requests, "ask", signature, &[(&name).into(), (&list).into()]).map(drop)
    });
    // Any further call with an exception pending would end the process.
    if outcome.is_err() {
        env.exception_describe().and(env.exception_clear()).ok();
    }
}
