//! What is known of the libraries of C, C++ and Java, which have no hooks.

use crate::program::syntax;

/// A method changes its object if its name begins with one of these.
const CHANGING: &str = "accumulateAnd add and append assign clear compareAndSet compute decrement \
    delete emplace erase extract fill flip getAnd increment insert merge move offer or parallel \
    poll pop push put rehash remove replace reserve reset resize retain reverse rotate set shrink \
    shuffle sort splice swap take translate try_emplace unique updateAnd xor";
pub const CHANGING_THE_END: &[&str] = &["push_back", "emplace_back", "pop_back"];
pub const PRINTING: &[&str] =
    &["printf", "puts", "putchar", "putc", "fprintf", "fputs", "fputc", "fwrite", "vprintf"];
pub const ALLOCATING: &[&str] = &["malloc", "calloc", "realloc", "strdup", "free"];
/// Any other function of C or C++ is taken to change what it is given.
const READING: &str = "abs accumulate all_of any_of atoi begin binary_search ceil count count_if \
    end equal exit fabs find find_if floor gcd get isalnum isalpha isdigit islower isupper labs \
    llabs lower_bound make_pair make_tuple max max_element memcmp min min_element none_of pair \
    pow size sqrt static_cast stoi stol stoll strchr strcmp string strlen strncmp to_string \
    tolower toupper upper_bound vector";
/// The words of a C++ type whose items all have an address and are never added by a subscript.
const PLAIN_TYPE_WORDS: &str =
    "std vector array deque string pair char short int long unsigned float double size_t";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn is_changing(method: &str) -> bool {
    CHANGING.split(' ').any(|start| method.starts_with(start))
}

pub fn only_reads(function: &str) -> bool {
    let is_internal =
        function.starts_with("__") && !function.contains("mem") && !function.contains("str");
    is_internal
        || is_among(function, READING)
        || PRINTING.contains(&function)
        || ALLOCATING.contains(&function)
}

/// True for `vector<int>`. False for `vector<bool>`, a map, and any type that could hide one.
pub fn is_plain_container(written_type: &str) -> bool {
    let is_plain = |word: &str| is_among(word, PLAIN_TYPE_WORDS) || word.parse::<usize>().is_ok();
    syntax::words(written_type).all(is_plain)
}
