//! Whether choosing matters, and how long a journey lasts. `CLEW_ENDLESS_SEEDS` sets how many are played.

use clew::modes::endless::Edition;

use super::bots::{Choice, travel};

/// How one bot did over all the seeds.
struct Showing {
    scores: Vec<u32>,
    median_steps: u32,
    /// The percentage of journeys whose lantern was low before the third beacon was reached.
    low_early: usize,
    /// The percentages of its choices that were the nearest, the middle and the farthest.
    picks: [u32; 3],
}

fn median(mut values: Vec<u32>) -> u32 {
    values.sort();
    values[values.len() / 2]
}

impl Showing {
    fn of(choice: Choice, takes_things: bool) -> Self {
        let seeds = std::env::var("CLEW_ENDLESS_SEEDS").map_or(60, |count| count.parse().unwrap());
        let (mut scores, mut steps, mut beacons) = (Vec::new(), Vec::new(), Vec::new());
        let (mut low_early, mut picks) = (0, [0; 3]);
        for trip in (0..seeds).map(|seed| travel(Edition::of(2), seed, choice, takes_things)) {
            scores.push(trip.journey.score());
            steps.push(trip.journey.steps());
            beacons.push(trip.journey.beacons_reached());
            low_early += usize::from(trip.first_low < 3);
            picks = [0, 1, 2].map(|nth| picks[nth] + trip.picks[nth]);
        }
        let longest = steps.iter().copied().max().unwrap();
        assert!(Some(longest) <= Edition::of(2).most_steps());
        let showing = Self {
            median_steps: median(steps),
            low_early: low_early * 100 / scores.len(),
            picks: picks.map(|count| count * 100 / picks.iter().sum::<u32>()),
            scores,
        };
        println!(
            "{choice:?}, takes things: {takes_things}: mean score {}, median {}; median steps {}, \
             most {longest}; median beacons {}; low early {}%; picks {:?}%",
            showing.mean(),
            median(showing.scores.clone()),
            showing.median_steps,
            median(beacons),
            showing.low_early,
            showing.picks,
        );
        showing
    }

    fn mean(&self) -> u32 {
        self.scores.iter().sum::<u32>() / self.scores.len() as u32
    }

    /// The percentage of seeds on which it scored more than `other`.
    fn wins_over(&self, other: &Self) -> usize {
        let pairs = self.scores.iter().zip(&other.scores);
        let wins = pairs.filter(|(own, other)| own > other).count() * 100 / self.scores.len();
        println!("  beaten on {wins}% of seeds");
        wins
    }
}

#[test]
fn weighing_the_beacons_beats_any_one_rule() {
    let weighs = Showing::of(Choice::Weighs, true);
    assert!((600..=1500).contains(&weighs.median_steps));
    assert!(weighs.low_early > 50);
    assert!(weighs.picks.iter().all(|&share| share >= 15));

    for choice in [Choice::Nearest, Choice::Farthest] {
        let simple = Showing::of(choice, true);
        assert!(weighs.wins_over(&simple) >= 70);
        assert!(weighs.mean() * 100 >= simple.mean() * 140);
    }
    // Each of these ignores something that the game offers: the choice, the land, or the things.
    for (choice, takes_things) in [
        (Choice::Middle, true),
        (Choice::WeighsBlind, true),
        (Choice::Weighs, false),
    ] {
        let lesser = Showing::of(choice, takes_things);
        assert!(weighs.wins_over(&lesser) > 50);
        assert!(weighs.mean() > lesser.mean());
    }
}
