//! Plays a replay and says what its player could observe. Only this file knows Clew's API.
//!
//! The words here are the transcripts' own, and stay when the code behind them is renamed. What a
//! player cannot tell is left out: monsters' ids, what happens in the dark, and Endless's window.

use clew::{
    map::{Direction, Key, Pos, Size, Tile},
    modes::{
        self,
        descent::{
            Boon, CHOOSE, DIG, DRINK, DescentEvent, Fighter, GO_ON, Item, Monster, MonsterId,
            MonsterKind, MonsterState, Phase, Run, WAIT,
        },
        endless::{EndlessEvent, Journey},
    },
    rules::{Action, Basis, Event, Millis, Rules},
    session::replay::{Playback, Replay},
};

use super::transcript::{Turn, hash};

/// How far round the player an endless world is compared. It is further than the lantern shines.
const ENDLESS_REACH: i32 = 12;

/// The game before its first action, and after each.
pub fn turns(file: &str) -> Vec<Turn> {
    let replay = Replay::decode(modes::ALL, file).unwrap();
    let mut game = replay.new_game();
    let mut playback = Playback::new(replay);
    let mut turns = vec![Turn {
        happened: vec!["start".into()],
        state: state(&*game),
    }];
    while let Some(action) = playback.next_due(Millis::MAX) {
        let mut scene = Scene::of(&*game);
        let mut events = Vec::new();
        game.apply(action, &mut events);
        scene.monsters.splice(..0, Scene::of(&*game).monsters);

        let mut happened = vec![format!("do:{}", action_word(action))];
        happened.extend(events.iter().filter_map(|event| scene.tell(event, &*game)));
        if action == Action::CallThread {
            let level = game.level();
            let route = level.search_to(level.map().exit).finish(level.grid());
            happened.push(format!("thread:{}", route.unwrap().steps()));
        }
        turns.push(Turn {
            happened,
            state: state(&*game),
        });
    }
    turns
}

/// The state after opening the file in one go, as a save is resumed.
pub fn resumed(file: &str) -> Vec<String> {
    state(&*Playback::play(&Replay::decode(modes::ALL, file).unwrap()).unwrap())
}

/// What is needed to make sense of the places and ids in events.
struct Scene {
    origin: Pos,
    monsters: Vec<Monster>,
}

impl Scene {
    fn of(game: &dyn Rules) -> Self {
        let start = Pos::new(0, 0);
        Self {
            origin: game
                .downcast::<Journey>()
                .map_or(start, |it| it.world(start).0),
            monsters: game
                .downcast::<Run>()
                .map_or(Vec::new(), |run| run.monsters().to_vec()),
        }
    }

    fn place(&self, pos: Pos) -> String {
        format!("{},{}", self.origin.x + pos.x, self.origin.y + pos.y)
    }

    /// The word for `event`, if the player would know of it.
    fn tell(&self, event: &Event, game: &dyn Rules) -> Option<String> {
        let place = |pos| self.place(pos);
        let monster = |id: MonsterId| self.monsters.iter().find(|it| it.id == id).unwrap();
        let kind = |id| kind_word(monster(id).kind);
        let fighter = |fighter| match fighter {
            Fighter::Player => "player",
            Fighter::Ground => unreachable!("1.0 had bare floors"),
            Fighter::Monster(id) => kind(id),
        };
        let sees = |pos| game.level().sight().is_none_or(|it| it.is_visible(pos));
        Some(match *event {
            Event::Shifted { .. } => return None,
            Event::DoorOpened(at) if game.downcast::<Run>().is_some() && !sees(at) => return None,

            Event::Moved { to, .. } => format!("moved:{}", place(to)),
            Event::Bumped(way) => format!("bumped:{}", way_word(way)),
            Event::Finished => "finished".into(),
            Event::Locked(key) => format!("locked:{}", key_word(key)),
            Event::KeyTaken { key, at } => format!("key:{}:{}", key_word(key), place(at)),
            Event::LockOpened { key, at } => format!("unlocked:{}:{}", key_word(key), place(at)),
            Event::DoorOpened(at) => format!("door:{}", place(at)),
            Event::Dug(at) => format!("dug:{}", place(at)),
            Event::NewLevel(depth) => format!("descended:{depth}"),
            Event::Own(_) if let Some(own) = event.own() => match own {
                DescentEvent::MonsterMoved { from, to, .. } if !sees(from) && !sees(to) => {
                    return None;
                }
                DescentEvent::Hit { at, .. } | DescentEvent::MonsterDied { at, .. }
                    if !sees(at) =>
                {
                    return None;
                }
                DescentEvent::Stunned(id) if !sees(monster(id).pos) => return None,
                DescentEvent::ItemTaken { item, at } => {
                    format!("took:{}:{}", item_word(item), place(at))
                }
                DescentEvent::Hit {
                    attacker,
                    target,
                    at,
                    damage,
                } => {
                    let [attacker, target] = [attacker, target].map(fighter);
                    format!("hit:{attacker}:{target}:{damage}:{}", place(at))
                }
                DescentEvent::MonsterMoved { id, from, to } => {
                    format!("went:{}:{}:{}", kind(id), place(from), place(to))
                }
                DescentEvent::MonsterDied { kind, at, .. } => {
                    format!("killed:{}:{}", kind_word(kind), place(at))
                }
                DescentEvent::Sighted(id) => format!("sighted:{}", kind(id)),
                DescentEvent::Roused(id) => format!("roused:{}", kind(id)),
                DescentEvent::Stunned(id) => format!("stunned:{}", kind(id)),
                DescentEvent::MinotaurNear => "minotaur-near".into(),
                DescentEvent::MinotaurArrived(_) => "minotaur-arrived".into(),
                DescentEvent::Healed(hearts) => format!("healed:{hearts}"),
                DescentEvent::Revived => "revived".into(),
                DescentEvent::Refused(action) => format!("refused:{}", action_word(action)),
                DescentEvent::ThreadPaid(oil) => format!("paid:{oil}"),
                DescentEvent::LanternOut => "lantern-out".into(),
                DescentEvent::BoonTaken(boon) => format!("boon:{}", boon_word(boon)),
                DescentEvent::Won => "won".into(),
                DescentEvent::Died(cause) => {
                    let light = if cause.in_the_dark { "dark" } else { "lit" };
                    format!("died:{light}:{}", kind_word(cause.killer))
                }
                later => unreachable!("1.0 had no {later:?}"),
            },
            Event::Own(_) => match event.own().unwrap() {
                EndlessEvent::BeaconReached {
                    steps, par, oil, ..
                } => {
                    format!("beacon:{steps}:{par}:{oil}")
                }
                EndlessEvent::LanternDied => "darkness".into(),
                EndlessEvent::ThingTaken { thing, amount, .. } => {
                    format!("took:{thing:?}:{amount}")
                }
                EndlessEvent::LandEntered { land, .. } => format!("entered:{land:?}"),
            },
        })
    }
}

fn state(game: &dyn Rules) -> Vec<String> {
    let (level, scene) = (game.level(), Scene::of(game));
    let mut words = vec![
        format!("at:{}", scene.place(level.player())),
        format!("turns:{}", game.turns()),
        format!("par:{}", level.par()),
    ];
    words.extend(level.sight().map(|it| format!("light:{}", it.radius())));
    let keys = level.keys().iter();
    words.extend(keys.map(|key| format!("holds:{}", key_word(key))));
    words.extend(level.is_assisted().then(|| "assisted".into()));
    words.extend((!game.takes_moves()).then(|| "halted".into()));
    words.push(tiles(game));
    if let Some(run) = game.downcast::<Run>() {
        words.extend(run_state(run, &scene));
    } else if let Some(journey) = game.downcast::<Journey>() {
        words.extend([
            format!("oil:{}", journey.lantern().oil()),
            format!("beacons:{}", journey.beacons_reached()),
            format!("leg:{}", journey.leg_steps()),
            format!("compass:{}", scene.place(level.map().exit)),
        ]);
    } else if level.is_finished() {
        let rating = game.rating();
        let basis = match rating.basis {
            Basis::Par => "par",
            Basis::Retracing => "retracing",
            Basis::Explorer(_) => "explorer",
            Basis::Needless(_) => "needless",
            Basis::Assisted => "assisted",
        };
        words.push(format!("stars:{basis}:{}", rating.stars));
    }
    words
}

fn run_state(run: &Run, scene: &Scene) -> Vec<String> {
    let (hero, bag) = (run.hero(), run.hero().inventory());
    let mut words = vec![
        format!("floor:{}", run.depth()),
        format!("facing:{}", way_word(run.facing())),
        format!("health:{}/{}", hero.health(), hero.max_health()),
        format!("attack:{}", hero.attack()),
        format!("oil:{}", hero.oil()),
        format!("gold:{}", hero.gold()),
        format!("kills:{}", hero.kills()),
        format!("potions:{}", bag.potions),
        format!("pickaxes:{}", bag.pickaxes),
        format!("shields:{}", bag.shields),
        format!("score:{}", run.score()),
    ];
    words.extend(run.has_won().then(|| "victor".into()));
    if let Phase::Choosing(offer) = run.phase() {
        words.push(format!("offer:{}", offer.map(boon_word).join(",")));
    }
    let monsters = run.known_monsters().map(|monster| {
        let charge = run.charge_line(monster).last();
        format!(
            "monster:{}:{}:{}:{}:{}/{}{}",
            kind_word(monster.kind),
            mood_word(monster.state),
            scene.place(monster.pos),
            way_word(monster.facing),
            monster.health,
            monster.max_health,
            charge.map_or(String::new(), |end| format!(":{}", scene.place(end))),
        )
    });
    let items = run.items().iter();
    let items = items
        .filter(|&&(at, _)| run.level().is_known(at))
        .map(|&(at, item)| format!("item:{}:{}", item_word(item), scene.place(at)));
    // The order in which they are stored does not show.
    let mut things: Vec<_> = monsters.chain(items).collect();
    things.sort();
    words.extend(things);
    words
}

/// How many tiles are known and how many lit, and a hash of how they look.
fn tiles(game: &dyn Rules) -> String {
    let level = game.level();
    let (corner, size) = if game.downcast::<Journey>().is_some() {
        let side = 2 * ENDLESS_REACH as u32 + 1;
        let corner = level.player().offset(-ENDLESS_REACH, -ENDLESS_REACH);
        (corner, Size::new(side, side))
    } else {
        (Pos::new(0, 0), level.grid().size())
    };
    let (mut known, mut lit, mut picture) = (0, 0, Vec::new());
    for y in 0..size.height as i32 {
        for pos in (0..size.width as i32).map(|x| corner.offset(x, y)) {
            if !level.is_known(pos) {
                picture.push(b'?');
                continue;
            }
            let is_lit = level.sight().is_none_or(|sight| sight.is_visible(pos));
            known += 1;
            lit += u32::from(is_lit);
            picture.extend([
                tile_letter(level.grid().get(pos)),
                u8::from(is_lit),
                u8::from(level.is_closed(pos)),
                u8::from(level.key_at(pos).is_some()),
                u8::from(level.trail().has_visited(pos)),
            ]);
        }
        picture.push(b'\n');
    }
    format!("tiles:{known}:{lit}:{:08x}", hash(&picture))
}

fn tile_letter(tile: Tile) -> u8 {
    match tile {
        Tile::Earth => b' ',
        Tile::Wall => b'#',
        Tile::Floor => b'_',
        Tile::Corridor => b'.',
        Tile::Door => b'+',
        Tile::Entrance => b'<',
        Tile::Exit => b'>',
        Tile::KeyA => b'a',
        Tile::KeyB => b'b',
        Tile::KeyC => b'c',
        Tile::LockA => b'A',
        Tile::LockB => b'B',
        Tile::LockC => b'C',
        terrain => b'0' + terrain.cost() as u8,
    }
}

fn action_word(action: Action) -> String {
    match action {
        Action::Step(way) => way_word(way).into(),
        Action::Way(_) => unreachable!("1.0 had only square cells"),
        Action::CallThread => "thread".into(),
        WAIT => "wait".into(),
        DRINK => "drink".into(),
        DIG => "dig".into(),
        GO_ON => "go-on".into(),
        Action::Own(_) => {
            let index = CHOOSE.iter().position(|&it| it == action).unwrap();
            format!("choose:{index}")
        }
    }
}

fn way_word(way: Direction) -> &'static str {
    match way {
        Direction::North => "n",
        Direction::East => "e",
        Direction::South => "s",
        Direction::West => "w",
    }
}

fn key_word(key: Key) -> &'static str {
    match key {
        Key::A => "a",
        Key::B => "b",
        Key::C => "c",
    }
}

fn item_word(item: Item) -> String {
    match item {
        Item::Gold(coins) => format!("gold:{coins}"),
        Item::Oil => "oil".into(),
        Item::Potion => "potion".into(),
        Item::Pickaxe => "pickaxe".into(),
        Item::Map => "map".into(),
        Item::Sword => "sword".into(),
        Item::Shield => "shield".into(),
        later => unreachable!("1.0 had no {later:?}"),
    }
}

fn kind_word(kind: MonsterKind) -> &'static str {
    match kind {
        MonsterKind::Troll => "troll",
        MonsterKind::Guard => "guard",
        MonsterKind::Hound => "hound",
        MonsterKind::Boar => "boar",
        MonsterKind::Minotaur => "minotaur",
        MonsterKind::Slinger => unreachable!("1.0 had no slingers"),
    }
}

fn mood_word(state: MonsterState) -> &'static str {
    match state {
        MonsterState::Asleep => "asleep",
        MonsterState::Stirring => "stirring",
        MonsterState::Idle => "idle",
        MonsterState::Patrolling => "patrolling",
        MonsterState::Hunting => "hunting",
        MonsterState::Resting => "resting",
        MonsterState::WindingUp { .. } => "winding-up",
        MonsterState::Stunned { .. } => "stunned",
    }
}

fn boon_word(boon: Boon) -> &'static str {
    match boon {
        Boon::Vigour => "vigour",
        Boon::Whetstone => "whetstone",
        Boon::SoftBoots => "soft-boots",
        Boon::Assassin => "assassin",
        Boon::HeavyHand => "heavy-hand",
        Boon::Bloodthirst => "bloodthirst",
        Boon::Bulwark => "bulwark",
        Boon::SecondWind => "second-wind",
        Boon::OwlEyes => "owl-eyes",
        Boon::SlowWick => "slow-wick",
        Boon::Miner => "miner",
        Boon::Dowser => "dowser",
        Boon::Ariadne => "ariadne",
        Boon::Midas => "midas",
        Boon::Feast => "feast",
        Boon::Provisions => "provisions",
        Boon::Purse => "purse",
        later => unreachable!("1.0 had no {later:?}"),
    }
}
