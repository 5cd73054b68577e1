//! The rule: the border is wall, what fills it is floor, and what occurs once is an end.

use super::{
    maze::Maze,
    roles::{Legend, Role, usual_end},
    shape,
};
use crate::formats::{
    End, OpenError, OpenOptions,
    symbols::{BLANK, Origin, Symbol},
};
use crate::{msg, text::Message};

/// More kinds of unexplained symbol than a route's four arrows are no maze that Clew knows.
const MAX_UNEXPLAINED: usize = 4;
/// A micromouse maze has this many goals. A marker's letter that is commoner may be ground.
const MAX_GOALS: usize = 4;

/// Roles for some symbols.
pub(super) type Choice = Vec<(Symbol, Role)>;

/// Why there is no one legend.
pub(super) enum Unsettled {
    /// The question, and the answers that the maze allows.
    Doubt(Message, Vec<Choice>),
    Refused(OpenError),
}

/// A role for every symbol of `maze`, starting from those that are `given`.
pub(super) fn infer(
    maze: &Maze,
    given: &Legend,
    options: &OpenOptions,
) -> Result<Legend, Unsettled> {
    let mut inference = Inference {
        maze,
        options,
        border: shape::border(&maze.grid),
        firm: *given,
    };
    inference.read_border()?;
    inference.find_floor();
    inference.question_other_walls()?;
    inference.find_wall()?;
    inference.find_ends()?;
    inference.explain(&inference.with_role(None))?;
    Ok(inference.legend())
}

struct Inference<'a> {
    maze: &'a Maze,
    options: &'a OpenOptions,
    border: Option<Symbol>,
    /// What the options or the maze have shown, which counts before custom.
    firm: Legend,
}

impl Inference<'_> {
    fn role(&self, symbol: Symbol) -> Option<Role> {
        self.firm.get(symbol).or(self.maze.custom.get(symbol))
    }

    fn legend(&self) -> Legend {
        Legend(std::array::from_fn(|symbol| self.role(symbol as Symbol)))
    }

    /// The symbols that pass `test`, the commonest first.
    fn symbols(&self, test: &dyn Fn(Symbol) -> bool) -> Vec<Symbol> {
        let symbols = self.maze.symbols.iter().copied();
        symbols.filter(|&symbol| test(symbol)).collect()
    }

    fn with_role(&self, role: Option<Role>) -> Vec<Symbol> {
        self.symbols(&|symbol| self.role(symbol) == role)
    }

    /// The symbols that have `role` and occur more than once.
    fn repeated(&self, role: Role) -> Vec<Symbol> {
        self.symbols(&|symbol| self.role(symbol) == Some(role) && self.maze.count(symbol) > 1)
    }

    /// Whether there is enough of `symbol` for it to be wall or floor, and nothing has settled it.
    fn is_open_to_question(&self, symbol: Symbol) -> bool {
        let is_marker = matches!(self.role(symbol), Some(Role::Marker(_)));
        self.firm.get(symbol).is_none()
            && self.maze.count(symbol) > if is_marker { MAX_GOALS } else { 1 }
    }

    fn which_is_wall(&self, one: Symbol, other: Symbol) -> Unsettled {
        let [this, that] = [one, other].map(|symbol| self.maze.quote(&[symbol]));
        let choices = [one, other].map(|wall| vec![(wall, Role::Wall)]);
        Unsettled::Doubt(msg!("doubt-which-wall", this, that), choices.into())
    }

    fn refuse(&self, symbols: &[Symbol]) -> Result<(), Unsettled> {
        let refusal = self.maze.grid.refuse(&|symbol| symbols.contains(&symbol));
        refusal.map_err(Unsettled::Refused)
    }

    /// Takes the border for wall, unless it may be the open ground round a field of obstacles.
    fn read_border(&mut self) -> Result<(), Unsettled> {
        let Some(border) = self.border else {
            return Ok(());
        };
        let Some(&filler) = self.symbols(&|symbol| symbol != border).first() else {
            return Ok(());
        };
        // What is wall if the border is not.
        let usual_wall = self.repeated(Role::Wall).first().copied();
        let rival = usual_wall.unwrap_or(filler);
        let is_usual_floor = self.role(border) == Some(Role::Floor);
        let is_given_as_wall = |symbol| self.firm.get(symbol) == Some(Role::Wall);
        let is_settled = is_given_as_wall(filler) || is_usual_floor && is_given_as_wall(rival);
        if border == BLANK || self.firm.get(border).is_some() || is_settled {
            return Ok(());
        }
        let has_no_rival = usual_wall.is_none() || self.firm.get(filler).is_some();
        let is_wall = match (self.role(border), self.role(filler)) {
            (Some(Role::Wall), _) => true,
            (_, Some(Role::Floor)) if !is_usual_floor || has_no_rival => true,
            // Nobody draws a floor in `#`, and whoever inverts knows what is usual.
            (Some(Role::Floor), Some(Role::Wall)) if filler == b'#' || self.options.invert => false,
            _ => self.encloses_passages(border, rival)?,
        };
        if is_wall {
            self.firm.set(border, Role::Wall);
        }
        Ok(())
    }

    /// Whether the shape of what is inside `border` shows it to be the wall, and not `rival`.
    fn encloses_passages(&self, border: Symbol, rival: Symbol) -> Result<bool, Unsettled> {
        if !shape::is_like_passages(&self.maze.walled_by(border)) {
            return Ok(false);
        }
        if let Some(given) = self.firm.get(rival) {
            return Ok(given != Role::Wall || !self.may_be_in_margin(rival));
        }
        // Custom and shape must agree.
        match (
            self.role(border) == Some(Role::Floor),
            self.may_be_in_margin(rival),
        ) {
            (true, true) => Ok(false),
            (false, false) => Ok(true),
            _ => Err(self.which_is_wall(border, rival)),
        }
    }

    /// Whether `wall` is a usual one that makes a whole maze, with the border only a margin.
    fn may_be_in_margin(&self, wall: Symbol) -> bool {
        self.role(wall) == Some(Role::Wall) && {
            let trial = self.maze.walled_by(wall);
            shape::is_outlined(&trial) && shape::is_joined_up(&trial)
        }
    }

    /// Where there is a wall and no usual floor, the commonest other symbol is the floor.
    fn find_floor(&mut self) {
        let Some(&usual_wall) = self.with_role(Some(Role::Wall)).first() else {
            return;
        };
        let walls = self.repeated(Role::Wall);
        let has_firm_wall = walls.iter().any(|&wall| self.firm.get(wall).is_some());
        let may_be_floor =
            |symbol| self.is_open_to_question(symbol) && (has_firm_wall || symbol != usual_wall);
        if self.repeated(Role::Floor).is_empty()
            && let Some(&filler) = self.symbols(&may_be_floor).first()
            && self.role(filler) != Some(Role::Route)
            && (has_firm_wall || self.role(filler) != Some(Role::Wall))
        {
            self.firm.set(filler, Role::Floor);
        }
    }

    /// A usual wall inside a border of something else may be a dark floor beside a drawn route.
    fn question_other_walls(&mut self) -> Result<(), Unsettled> {
        let walls = self.with_role(Some(Role::Wall));
        let Some(border) = self.border.filter(|border| walls.contains(border)) else {
            return Ok(());
        };
        for wall in walls {
            if self.is_open_to_question(wall) {
                let answer = self.explain(&[wall]);
                // Two usual walls round a floor that is more than a route are not worth a question.
                let floors = self.repeated(Role::Floor);
                let trial = self.maze.trial(&self.legend(), &floors);
                let is_route = floors.is_empty() || shape::markers_on_line(&trial).is_some();
                if is_route || self.maze.custom.get(border) != Some(Role::Wall) {
                    answer?;
                }
            }
        }
        Ok(())
    }

    /// Where no symbol is known for wall, it is the commonest that is neither floor nor a route.
    fn find_wall(&mut self) -> Result<(), Unsettled> {
        if !self.with_role(Some(Role::Wall)).is_empty() {
            return Ok(());
        }
        let floors = self.repeated(Role::Floor);
        let others =
            self.symbols(&|symbol| self.is_open_to_question(symbol) && !floors.contains(&symbol));
        let is_given = |symbol| self.firm.get(symbol).is_some();
        let wall = match (&floors[..], &others[..]) {
            ([], &[one, other, ..]) => return Err(self.which_is_wall(one, other)),
            ([], &[only]) if self.role(only).is_none() => return self.refuse(&[only]),
            ([_, ..], &[wall, ..]) => wall,
            // Of two usual floors, one is the wall or a route.
            (&[one, other, ..], []) => match (is_given(one), is_given(other)) {
                (true, true) => return Ok(()),
                (true, false) => other,
                (false, true) => one,
                _ if one == BLANK => other,
                _ if other == BLANK => one,
                _ => return Err(self.which_is_wall(one, other)),
            },
            _ => return Ok(()),
        };
        let trial = self.maze.trial(&self.legend(), &[wall]);
        let is_route = match shape::markers_on_line(&trial) {
            Some(2) => true,
            Some(joined) => {
                self.role(wall) == Some(Role::Route) && joined == shape::markers(&trial)
            }
            None => false,
        };
        self.firm
            .set(wall, if is_route { Role::Route } else { Role::Wall });
        Ok(())
    }

    /// Takes symbols that occur once for the ends that no `S`, `E` or `G` marks.
    fn find_ends(&mut self) -> Result<(), Unsettled> {
        let mut missing = Vec::new();
        for end in End::BOTH {
            let role = Some(Role::Marker(end));
            let markers = self.with_role(role);
            missing.extend(markers.is_empty().then_some(end));
            if self.firm.0.contains(&role) {
                for symbol in markers {
                    self.firm
                        .set(symbol, self.firm.get(symbol).unwrap_or(Role::Route));
                }
            }
        }
        let is_single = |symbol| self.maze.count(symbol) == 1 && self.firm.get(symbol).is_none();
        let mut singles = self.symbols(&|symbol| is_single(symbol) && self.role(symbol).is_none());
        // A lone dot among spaces, or a lone 2 among zeros, may be a marker too.
        let spare = self.symbols(&|symbol| is_single(symbol) && self.is_spare(symbol));
        if !singles.is_empty() || spare.len() == missing.len() {
            singles.extend(spare);
        }

        let ends_matter = self.options.from.and(self.options.to).is_none();
        let choice = match (&singles[..], &missing[..]) {
            ([], _) | (_, []) => return Ok(()),
            (&[only], &[end]) => vec![(only, Role::Marker(end))],
            (&[one, other], [_, _]) => self.start_and_goal(one, other),
            _ if !ends_matter => return Ok(()),
            (&[only], _) => match usual_end(&self.maze.grid.name(only)) {
                Some(end) => vec![(only, Role::Marker(end))],
                None => {
                    let roles = [
                        Role::Marker(End::Start),
                        Role::Marker(End::Goal),
                        Role::Floor,
                        Role::Wall,
                    ];
                    let question = msg!("doubt-unexplained", symbol = self.maze.quote(&[only]));
                    return Err(Unsettled::Doubt(
                        question,
                        roles.map(|role| vec![(only, role)]).into(),
                    ));
                }
            },
            ([_, _] | [_, _, _], &[end]) => {
                let question = msg!(
                    "doubt-which-end",
                    symbols = self.maze.quote(&singles),
                    end = end.name()
                );
                let choices = singles
                    .iter()
                    .map(|&symbol| vec![(symbol, Role::Marker(end))]);
                return Err(Unsettled::Doubt(question, choices.collect()));
            }
            (&[a, b, c], _) => {
                let question = msg!("doubt-which-ends", symbols = self.maze.quote(&singles));
                let choices =
                    [(a, b), (a, c), (b, c)].map(|(one, other)| self.start_and_goal(one, other));
                return Err(Unsettled::Doubt(question, choices.into()));
            }
            _ => return self.refuse(&singles),
        };
        choice
            .into_iter()
            .for_each(|(symbol, role)| self.firm.set(symbol, role));
        Ok(())
    }

    /// Whether another symbol does the job that is usual for this one.
    fn is_spare(&self, symbol: Symbol) -> bool {
        let job = |symbol| {
            self.role(symbol)
                .filter(|role| !matches!(role, Role::Marker(_)))
                .map(Role::word)
        };
        let shares_it = |other| self.maze.count(other) > 1 && job(other) == job(symbol);
        symbol != BLANK && job(symbol).is_some() && !self.symbols(&shares_it).is_empty()
    }

    /// Tells two markers apart by their names, or else by reading order.
    fn start_and_goal(&self, one: Symbol, other: Symbol) -> Choice {
        let rank = |symbol| match usual_end(&self.maze.grid.name(symbol)) {
            Some(End::Start) => 0,
            None => 1,
            Some(End::Goal) => 2,
        };
        let grid = &self.maze.grid;
        let first = grid
            .places(&|symbol| symbol == one || symbol == other)
            .next();
        let is_later = |symbol| first.is_some_and(|pos| grid.get(pos) != symbol);
        let is_in_order = (rank(one), is_later(one)) < (rank(other), is_later(other));
        let (start, goal) = if is_in_order {
            (one, other)
        } else {
            (other, one)
        };
        vec![
            (start, Role::Marker(End::Start)),
            (goal, Role::Marker(End::Goal)),
        ]
    }

    /// The `rest` are a drawn route or things on the floor, if they lie where no wall could.
    fn explain(&mut self, rest: &[Symbol]) -> Result<(), Unsettled> {
        if rest.is_empty() {
            return Ok(());
        }
        if rest.len() > MAX_UNEXPLAINED {
            return self.refuse(rest);
        }
        if self.maze.grid.origin == Origin::Drawing
            || shape::lies_in_passages(self.maze.trial(&self.legend(), rest))
        {
            rest.iter()
                .for_each(|&symbol| self.firm.set(symbol, Role::Route));
            return Ok(());
        }
        // They need not all be alike, so the commonest is asked about first.
        let question = msg!("doubt-floor-or-wall", symbol = self.maze.quote(&rest[..1]));
        let choices = [Role::Floor, Role::Wall].map(|role| vec![(rest[0], role)]);
        Err(Unsettled::Doubt(question, choices.into()))
    }
}
