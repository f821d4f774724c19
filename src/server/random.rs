//! Secure randomness, for codes, ids and versions.

/// It fails as the database does, since every caller is on its way to a write.
pub fn random() -> sqlx::Result<u64> {
    #[cfg(test)]
    if let Some(number) = SEEDED.with_borrow_mut(|rng| Some(rng.as_mut()?.u64(..))) {
        return Ok(number);
    }
    getrandom::u64().map_err(|cause| std::io::Error::other(cause.to_string()).into())
}

#[cfg(test)]
thread_local! {
    /// Set by the simulation, so that a seed which fails does so again.
    pub static SEEDED: std::cell::RefCell<Option<fastrand::Rng>> = Default::default();
}
