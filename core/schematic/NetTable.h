#pragma once

#include "core/schematic/Schematic.h"

namespace swordsim::schematic {

Tap tapOfConstant(circuit::ExprPtr constant);
/// Some bits of a tap. Past its width they are zeros.
Tap partOf(const Tap& tap, int lsb, int width);

/// The nets of a schematic while it is made. A signal has a net before its driver is known. The driver may then turn
/// out to be a plain wire from another net, and finish() makes the two one.
class NetTable {
public:
    NetTable(Schematic& schematic, const circuit::Circuit& circuit) : schematic_(schematic), circuit_(circuit) {}

    int addNet(int width);
    /// The net of a piece that the sheet drives.
    int declare(const Piece& piece);
    /// Says that a declared net is only another name for a tap.
    void connect(int net, const Tap& source) { sources_[net] = source; }
    /// Adds the symbol, and notes it as the driver of its outputs' nets.
    int addSymbol(Symbol symbol);
    void addOutput(int symbol, int net, std::string name);

    /// True if some of the word was declared.
    bool isDeclared(const circuit::Word& word) const { return pieces_.contains(word); }
    /// The taps that make up a piece, from its highest bits. Bits that were not declared get an input symbol.
    std::vector<Tap> tapsOf(const Piece& piece);

    /// Moves each pin to the net that really drives it, and names the nets.
    void finish();

private:
    int addInput(const Piece& piece);
    Tap sourceOf(Tap tap) const;
    void nameNet(Net& net) const;

    Schematic& schematic_;
    const circuit::Circuit& circuit_;
    std::map<circuit::Word, std::map<int, int>> pieces_; ///< For each word, the nets by their lowest bit.
    std::map<int, Tap> sources_;
};

/// The name of a piece as the code of the instance would write it.
std::string nameOf(const Piece& piece, const circuit::Circuit& circuit, int instance);

} // namespace swordsim::schematic
