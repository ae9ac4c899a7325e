//! Which function of a source a call means.

use super::call::Call;
use super::check::{self, Misfit};
use super::read;
use crate::program::signature::{Harness, Owner, Role, Signature};
use crate::program::source::{Language, Source};

#[derive(Clone, Debug, PartialEq)]
pub enum CallError {
    NoSuchFunction {
        /// It is empty if the call names no function, and `Solution` has no public method.
        name: String,
        /// All that can be called.
        known: Vec<Signature>,
        /// The first line that did not parse, which may have hidden the function.
        unread_line: Option<usize>,
    },
    /// Each function of that name, with why it cannot take the arguments.
    Misfits(Vec<(Signature, Misfit)>),
    /// The functions that suit the call equally well.
    Ambiguous(Vec<Signature>),
}

impl Harness {
    pub fn takes(&self, arguments: &[serde_json::Value]) -> bool {
        check::arguments(&self.signature, arguments).is_ok()
    }

    /// Finds the function that `call` means, and checks the arguments against it.
    pub fn for_call(source: &Source, call: &Call) -> Result<Self, CallError> {
        let known = read::signatures(source);
        let mut fitting = Vec::new();
        let mut misfits = Vec::new();
        for signature in known.iter().filter(|signature| is_named_by(signature, call)) {
            match rank(signature, call) {
                Ok(rank) => fitting.push((rank, signature.clone())),
                Err(misfit) => misfits.push((signature.clone(), misfit)),
            }
        }

        let best_rank = fitting.iter().map(|(rank, _)| *rank).min();
        fitting.retain(|(rank, _)| Some(*rank) == best_rank);
        let mut best: Vec<_> = fitting.into_iter().map(|(_, signature)| signature).collect();
        if best.len() > 1 {
            return Err(CallError::Ambiguous(best));
        }
        match best.pop() {
            Some(signature) if source.language == Language::Python => Ok(Self { signature }),
            Some(signature) => Ok(Self { signature: with_count(signature, call.arguments.len()) }),
            None if misfits.is_empty() => {
                let owner = call.owner.as_ref().map_or(String::new(), |owner| format!("{owner}."));
                let unread_line = read::unread_line(source);
                Err(CallError::NoSuchFunction { name: owner + &call.name, known, unread_line })
            }
            None => Err(CallError::Misfits(misfits)),
        }
    }
}

fn is_named_by(signature: &Signature, call: &Call) -> bool {
    if call.name.is_empty() {
        return signature.is_public_method_of_solution();
    }
    let is_in_owner = call.owner.is_none() || call.owner.as_deref() == signature.owner.name();
    signature.name == call.name && is_in_owner
}

/// Of the functions that can take a call, the one with the lowest rank is meant. The fields are
/// compared in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// A bare name means a plain function first, as it does in the code. Then comes `Solution`.
    is_method: bool,
    is_outside_solution: bool,
    distance: usize,
    is_private: bool,
}

fn rank(signature: &Signature, call: &Call) -> Result<Rank, Misfit> {
    for (argument, label) in &call.labels {
        if signature.parameter_for(*argument).is_some_and(|parameter| parameter.name != *label) {
            return Err(Misfit::Label { argument: *argument, label: label.clone() });
        }
    }
    let distances = check::arguments(signature, &call.arguments)?;
    if matches!(signature.owner, Owner::Object { can_be_made: false, .. }) {
        return Err(Misfit::Constructor);
    }
    Ok(Rank {
        is_method: signature.owner != Owner::File,
        is_outside_solution: signature.owner.name() != Some("Solution"),
        distance: distances.into_iter().map(usize::from).sum(),
        is_private: !signature.is_public,
    })
}

/// A compiled call has one number of arguments, so which defaults it uses is settled here.
fn with_count(mut signature: Signature, count: usize) -> Signature {
    let mut defaults_given = count.saturating_sub(*signature.counts().start());
    signature.parameters.retain_mut(|parameter| {
        if parameter.role == Role::Optional && defaults_given > 0 {
            parameter.role = Role::Required;
            defaults_given -= 1;
        }
        parameter.role != Role::Optional
    });
    signature
}
