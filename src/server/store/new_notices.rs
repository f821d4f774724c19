//! Writing the notices that a change calls for, inside that change's transaction.

use super::rows::{self, BATCH};
use mancala_net::protocol::{Code, NoticeKind, PlayerId};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_scalar};

pub struct NewNotice {
    pub code: Code,
    pub profile: PlayerId,
    pub kind: NoticeKind,
    pub due_at: u64,
}

/// Gives each to every device of its profile, in the place of that game's last. Few profiles have any, so
/// those are found first.
pub async fn add(database: &mut AnyConnection, notices: &[NewNotice]) -> sqlx::Result<()> {
    for notices in notices.chunks(BATCH) {
        let list = rows::placeholders(1, rows::padded(notices).count());
        let select = query_scalar(AssertSqlSafe(format!(
            "SELECT profile FROM subscriptions WHERE profile IN {list}"
        )));
        let select =
            rows::padded(notices).fold(select, |select, it| select.bind(it.profile as i64));
        let subscribers: Vec<i64> = select.fetch_all(&mut *database).await?;
        for notice in notices.iter().filter(|it| subscribers.contains(&(it.profile as i64))) {
            let insert = query(
                "INSERT INTO notices SELECT $1, device, $2, $3, CASE push WHEN '' THEN 0 ELSE 1 END, $4, 0
                 FROM subscriptions WHERE profile = $5
                 ON CONFLICT (code, device, is_warning) DO UPDATE SET kind = $3, due_at = $4, tries = 0",
            );
            let insert = insert
                .bind(notice.code.to_string())
                .bind(i64::from(notice.kind == NoticeKind::Time));
            let insert = insert.bind(notice.kind.word()).bind(notice.due_at as i64);
            insert.bind(notice.profile as i64).execute(&mut *database).await?;
        }
    }
    Ok(())
}
