#pragma once

#include "core/capture/ChangeMerger.h"
#include "core/model/StateView.h"

namespace swordsim {

struct CsvColumn {
    std::string name;
    Type type;
};

/// Writes a row for each moment at which any signal changes: the time in picoseconds, then every value as a decimal
/// number.
class CsvWriter {
public:
    /// Writes the header. A pin loses its "@", and a name that a spreadsheet would run as a formula gets a "'".
    CsvWriter(std::function<void(std::string_view)> write, std::vector<CsvColumn> columns);

    /// Leaves out what lies before `from` or from `to` on. Call it before add().
    void limitTo(SimTime from, SimTime to) { merger_.limitTo(from, to); }
    /// One trace for each column, as a ReplaySink gets them.
    void add(const std::vector<Trace>& piece);
    void finish();

private:
    std::function<void(std::string_view)> write_;
    std::vector<CsvColumn> columns_;
    ChangeMerger merger_;
    std::string text_;
};

} // namespace swordsim
