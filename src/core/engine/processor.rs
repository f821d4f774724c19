//! Lets the inner loops use the newer instructions of the processor that they find, in a program built for any.

/// Runs `work`, which must be `#[inline(always)]` down to its loops, since only inlined code is compiled again.
#[inline(always)]
pub fn at_full_speed<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    {
        use std::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
        fn modern<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { modern(work) };
        }
    }
    work()
}
