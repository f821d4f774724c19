//! What the owner does from the command line, beside serving.

use super::config::{Command, Config, ProfileName};
use super::node::Node;
use super::session::Credential;
use super::store::{self, Restored, Store, problem};
use super::time::now;
use mancala_core::rules::Variant;
use std::time::Duration;

/// One a second, for longer than a backup takes.
const ERASE_TRIES: u32 = 120;

/// Gives what to tell the owner.
pub async fn run(command: Command, config: Config) -> Result<String, String> {
    let url = &config.database;
    let (verb, outcome) = match command {
        Command::Backup { file } => {
            let saved = store::backup(url, &file).await;
            ("back up", saved.map(|()| format!("Backed up to {}", file.display())))
        }
        Command::Restore { file, consent } => {
            ("restore", store::restore(url, &file, consent).await.map(report_of))
        }
        Command::Leaders => ("list the leaders", leaders(url).await),
        Command::RemoveProfile { profile } => {
            let remove = async |node: &Node| remove_profile(node, profile).await;
            ("remove the profile", as_a_node(config, remove).await)
        }
        Command::RemoveEvent { code } => {
            let remove = async |node: &Node| {
                if !node.store.has_tournament(code).await? {
                    return Err(problem(format!("no tournament has the code {code}")));
                }
                node.delete_tournament(code, now()).await?;
                erase_deleted_names(&node.store).await?;
                Ok(format!("Removed the tournament {code}, with its names."))
            };
            ("remove the tournament", as_a_node(config, remove).await)
        }
    };
    outcome.map_err(|cause| format!("cannot {verb}: {cause}"))
}

fn report_of(Restored { target, replaced }: Restored) -> String {
    let Some(replaced) = replaced else { return format!("Restored into {target}, which was new.") };
    let warning = replaced.revocations.err().map_or(String::new(), |cause| {
        format!(
            "Links, profiles and names that were replaced or deleted since the backup may be back, \
             since the old database cannot be read: {cause}\n"
        )
    });
    format!(
        "Restored into {target}.\n{warning}What it replaced is in {}",
        replaced.kept_in.display()
    )
}

/// A running node has not heard of this process's deletion, and so will not do it.
async fn erase_deleted_names(store: &Store) -> sqlx::Result<()> {
    for _ in 0..ERASE_TRIES {
        if store.erase_deleted_names().await? {
            return Ok(());
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    Err(problem(
        "it is deleted, but a long read keeps its names in the files until a node restarts",
    ))
}

/// Joins the running nodes for a moment, so that a change follows the same rules as a player's.
async fn as_a_node(
    config: Config,
    work: impl AsyncFnOnce(&Node) -> sqlx::Result<String>,
) -> sqlx::Result<String> {
    Store::expect_up_to_date(&config.database).await?;
    let node = Node::start(&config.database, config.limits, now()).await?;
    let outcome = work(&node).await;
    node.store.unregister_node(node.id, now()).await?;
    outcome
}

async fn remove_profile(node: &Node, profile: ProfileName) -> sqlx::Result<String> {
    let id = match profile {
        ProfileName::Id(id) => node.store.missing_accounts(&[id]).await?.is_empty().then_some(id),
        ProfileName::Secret(secret) => {
            node.store.account(&Credential::from(secret).key).await?.map(|account| account.id)
        }
    };
    let id = id.ok_or(problem("there is no such profile"))?;
    node.delete_profile(id, now()).await?;
    Ok(format!("Removed the profile {id}."))
}

/// In the order in which players see them, which is how an owner finds a profile's id.
async fn leaders(url: &str) -> sqlx::Result<String> {
    Store::expect_up_to_date(url).await?;
    let store = Store::open(url).await?;
    let mut lines = vec!["game\tplace\trating\tprofile".to_owned()];
    for &game in Variant::ALL {
        for (place, player) in (1..).zip(store.leaders(game, now()).await?) {
            let (name, rating) = (game.name(), player.rating.points);
            lines.push(format!("{name}\t{place}\t{rating}\t{}", player.id));
        }
    }
    Ok(lines.join("\n"))
}
