#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace swordsim {

/// Gives "a.b" for "a.b.c", and the empty text for a signal of the top.
std::string scopeOfPath(const std::string& path);
/// Gives "c" for "a.b.c".
std::string lastNameOf(const std::string& path);
/// Removes an ending that only marks a register, such as "_q".
std::string withoutRegisterSuffix(const std::string& name);
std::string inLowerCase(std::string name);
/// The words of a name, in lower case. "u_map.ballX2" has "u", "map", "ball" and "x".
std::vector<std::string> wordsOfName(std::string_view name);
bool nameHasWord(std::string_view name, std::initializer_list<std::string_view> words);
/// A name that an expression can use: "slot_2_x" for "slot[2].x".
std::string identifierFor(std::string_view text);

} // namespace swordsim
