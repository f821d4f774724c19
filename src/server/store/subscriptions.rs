//! The devices that want notices, and the key that signs what is pushed to them.

use super::handle::Store;
use mancala_net::protocol::{PlayerId, PushSubscription};
use mancala_net::room::SeatKey;
use sqlx::{query, query_scalar};

/// A profile's devices. One more takes the place of the one that has been away longest.
const MAX_DEVICES: i64 = 5;

pub fn decode_push(text: &str) -> Option<PushSubscription> {
    let words = Vec::from_iter(text.split(' ').map(str::to_owned));
    let [language, site, endpoint, public_key, auth] = words.try_into().ok()?;
    Some(PushSubscription { language, site, endpoint, public_key, auth })
}

impl Store {
    pub async fn subscribe(
        &self,
        device: &SeatKey,
        profile: PlayerId,
        push: Option<PushSubscription>,
        now: u64,
    ) -> sqlx::Result<()> {
        let push =
            push.map(|it| [it.language, it.site, it.endpoint, it.public_key, it.auth].join(" "));
        let mut transaction = self.writers.begin().await?;
        // The profile may have been deleted since its socket last looked.
        let insert = query(
            "INSERT INTO subscriptions SELECT $1, id, $3, $4 FROM profiles WHERE id = $2
             ON CONFLICT (device) DO UPDATE SET profile = $2, push = $3, renewed_at = $4",
        );
        let insert = insert.bind(&device.0).bind(profile as i64).bind(push.unwrap_or_default());
        insert.bind(now as i64).execute(&mut *transaction).await?;
        let trim = query(
            "DELETE FROM subscriptions WHERE profile = $1 AND device NOT IN
             (SELECT device FROM subscriptions WHERE profile = $1 ORDER BY renewed_at DESC LIMIT $2)",
        );
        trim.bind(profile as i64).bind(MAX_DEVICES).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    pub async fn unsubscribe(&self, device: &str) -> sqlx::Result<()> {
        let delete = query("DELETE FROM subscriptions WHERE device = $1").bind(device);
        delete.execute(&self.writers).await.map(drop)
    }

    pub async fn subscriber(&self, device: &SeatKey) -> sqlx::Result<Option<PlayerId>> {
        let select =
            query_scalar("SELECT profile FROM subscriptions WHERE device = $1").bind(&device.0);
        Ok(select.fetch_optional(&self.readers).await?.map(|id: i64| id as PlayerId))
    }

    /// The key that is stored, which is `fresh` only if no node has stored one before.
    pub async fn push_key(&self, fresh: String) -> sqlx::Result<String> {
        query("INSERT INTO push_key VALUES (1, $1) ON CONFLICT DO NOTHING")
            .bind(fresh)
            .execute(&self.writers)
            .await?;
        query_scalar("SELECT secret FROM push_key").fetch_one(&self.writers).await
    }
}
