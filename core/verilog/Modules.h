#pragma once

#include "core/verilog/Tokens.h"

#include <optional>

namespace swordsim::verilog {

// What can be told of modules from their tokens alone, also where Verilator would refuse them. Every index is that of
// a token, and a range ends before its `end`.

struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin >= end; }
};

/// Ports, nets or registers of one type, outside any generate block.
struct Declaration {
    struct Item {
        std::size_t name = 0;
        Range value; ///< What it is set to, if anything.
        std::size_t end = 0;
    };

    std::size_t begin = 0;
    std::string_view direction;      ///< Empty unless it declares ports.
    std::optional<std::size_t> type; ///< Such as wire or reg.
    Range bits;                      ///< With the brackets.
    std::vector<Item> items;
    bool inHeader = false;
};

struct Instance {
    struct Connection {
        std::string_view port; ///< Empty if it is connected by position.
        Range value;
    };

    std::size_t module = 0;
    std::optional<std::size_t> name;
    std::vector<Connection> parameters;
    std::size_t open = 0; ///< The bracket before the connections.
    std::vector<Connection> connections;
};

/// An assignment that is a statement of an `always` or `initial` block, and starts with a name.
struct Assignment {
    Range target;
    std::size_t end = 0; ///< Its semicolon.
};

struct Module {
    enum class Kind { Module, Interface, Package };

    Kind kind = Kind::Module;
    std::string_view name;
    Range extent;
    std::vector<std::string_view> ports; ///< In the header's order.
    std::vector<Declaration> declarations;
    std::vector<Instance> instances;
    std::vector<Assignment> assignments;
    std::vector<std::size_t> driven; ///< The first name after each `assign`.
    bool isShell = true;             ///< It has nothing but declarations.

    /// The first declaration of `name`, or null.
    const Declaration* declarationOf(const Code& code, std::string_view name) const;
};

std::vector<Module> scanModules(const Code& code);

} // namespace swordsim::verilog
