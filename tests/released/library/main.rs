//! A program that uses everything that the released library exports.
//!
//! `./build.sh test --released` builds it against the release and against today's library, and
//! compares what the two print. If it stops compiling, mend the library and not this program.

mod behaviour;
mod signatures;

fn main() {
    signatures::rules();
    signatures::engine();
    #[cfg(feature = "std")]
    signatures::game();
    signatures::programs();

    behaviour::places();
    behaviour::notation();
    behaviour::games();
    behaviour::levels();
    behaviour::searches();
    #[cfg(feature = "std")]
    behaviour::records();
}
