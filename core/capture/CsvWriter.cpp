#include "core/capture/CsvWriter.h"

#include <cctype>

namespace swordsim {
namespace {

constexpr std::size_t flushSize = std::size_t{64} << 10;

std::string heading(std::string name) {
    std::erase(name, '@');
    const bool isPlain = name.empty() || std::isalnum(static_cast<unsigned char>(name[0])) != 0 || name[0] == '_';
    std::string field = isPlain ? "\"" : "\"'";
    for (const char c : name)
        field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

} // namespace

CsvWriter::CsvWriter(std::function<void(std::string_view)> write, std::vector<CsvColumn> columns)
    : write_(std::move(write)), columns_(std::move(columns)), text_("time_ps") {
    for (const CsvColumn& column : columns_)
        text_ += ',' + heading(column.name);
    text_ += '\n';
}

void CsvWriter::add(const std::vector<Trace>& piece) {
    merger_.add(piece, [this](SimTime time, const std::vector<std::size_t>& /*changed*/) {
        text_ += std::to_string(time.count());
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            const Type& type = columns_[index].type;
            text_ += ',' + formatValue(merger_.values()[index], type, type.isSigned ? Radix::Signed : Radix::Decimal);
        }
        text_ += '\n';
        if (text_.size() >= flushSize)
            finish();
    });
}

void CsvWriter::finish() {
    write_(text_);
    text_.clear();
}

} // namespace swordsim
