//! Class templates and alias templates.
//!
//! An instance is made by reading the template's tokens again, in a scope that binds its parameters
//! to the arguments. So the ordinary grammar does nearly all the work. As in a compiler, naming an
//! instance only declares it, and it is defined when its size or a member is first needed.

mod arguments;
mod declaration;
mod deduction;
mod end_of_input;
mod instance;
mod members;
mod parameters;
mod replay;
mod specialization;
mod spelling;
