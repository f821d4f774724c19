//! Secure randomness, for codes, ids and versions.

/// It fails as the database does, since every caller is on its way to a write.
pub fn random() -> sqlx::Result<u64> {
    getrandom::u64().map_err(|cause| std::io::Error::other(cause.to_string()).into())
}
