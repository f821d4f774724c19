//! A block that meets a challenge on its way.

use super::{Socket, key, node, play, secret, start_rated};

#[tokio::test]
async fn a_challenge_that_races_a_block_is_not_left_in_the_blockers_list() {
    let node = node().await;
    let mut players = [Socket::with_profile(&node, 1).await, Socket::with_profile(&node, 2).await];
    let mut room = start_rated(&mut players, 10).await;
    play(&mut players, &mut room, 2).await;
    let [blocker, pest] = &mut players;
    pest.ask(format!("resign {} 1", room.code)).await;
    let [blockers_id, pests_id] = room.players.map(|player| player.unwrap().id);

    for seat in 20..40 {
        let terms = "kalah4,challenge,classic,host,-,unrated,public";
        tokio::join!(
            pest.ask(format!("challenge {} {blockers_id} {terms}", secret(seat))),
            blocker.ask(format!("block {pests_id} yes")),
        );
        assert_eq!(node.store.room_of(&key(seat)).await.unwrap(), None);
        blocker.ask(format!("block {pests_id} no")).await;
    }
}
