//! Proofs with a person's delay and slips.

use crate::Desk;

#[test]
fn a_proof_of_each_skill_is_its_own_replays_and_may_be_written_over() {
    let desk = Desk::new();
    for level in ["dungeon --difficulty easy", "pill --level 2", "stage --rooms 6"] {
        desk.run(0, &format!("generate {level} --seed 3 -o level.json --force"));
        let mut ticks = Vec::new();
        for skill in ["casual", "good", "perfect"] {
            let result = desk.json(0, &format!("prove level.json --skill {skill} -o proof.json"));
            assert_eq!(result["skill"].as_str().unwrap_or("perfect"), skill);
            assert_eq!(desk.json(0, &format!("prove level.json --skill {skill}")), result);
            desk.run(0, "validate proof.json --play");
            assert!(!ticks.contains(&result["ticks"]), "{level}, {skill}");
            ticks.push(result["ticks"].clone());
        }
        assert_eq!(desk.json(0, "prove level.json")["ticks"], ticks[2]);
    }
    assert!(desk.run(0, "prove level.json --skill casual").out.starts_with("Proven as a casual player."));
    desk.run(2, "prove level.json --skill casual --trap");
    desk.run(2, "sweep dungeon --seed 1 --skill casual");
}

#[test]
fn a_casual_player_dies_more_often_than_a_good_one_and_that_one_than_the_bot() {
    let desk = Desk::new();
    let deaths = ["casual", "good", "perfect"].map(|skill| {
        let result = desk
            .json(0, &format!("sweep dungeon --style adventure --seeds 1..6 --difficulty hard --play --skill {skill}"));
        result["deaths"].as_u64().unwrap()
    });
    assert!(deaths[0] > deaths[1] && deaths[1] > deaths[2], "{deaths:?}");
}
