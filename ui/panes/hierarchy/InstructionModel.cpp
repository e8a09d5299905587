#include "ui/panes/hierarchy/InstructionModel.h"

#include "ui/common/Theme.h"

namespace swordsim {
namespace {

/// So many rows above and below those on the screen are disassembled with them.
constexpr int rowsAhead = 256;

QString hexWord(std::uint32_t word) {
    return QString("%1").arg(word, 8, 16, QChar('0'));
}

} // namespace

void InstructionModel::setProgram(const Program& program, const DisassemblyStyle& style) {
    beginResetModel();
    background_.stop();
    isWaiting_ = false;
    program_ = program;
    style_ = style;
    count_ = program.wordCount();
    marked_ = -1;
    lines_.clear();
    endResetModel();
}

void InstructionModel::read(const StateView& state, int first, int count) {
    bool lacksText = false;
    int row = first;
    for (const std::uint32_t word : program_.words(state, first, count)) {
        const auto [line, isNew] = lines_.try_emplace(row);
        if (isNew || line->second.word != word) {
            line->second = {word};
            emit dataChanged(index(row, Word), index(row, Instruction));
        }
        lacksText |= !line->second.text;
        ++row;
    }
    if (lacksText && !isWaiting_)
        startDisassembly(state, std::max(0, first - rowsAhead), count + 2 * rowsAhead);
}

void InstructionModel::startDisassembly(const StateView& state, int first, int count) {
    isWaiting_ = true;
    DisassemblyStyle style = style_;
    style.firstAddress += 4 * static_cast<std::uint32_t>(first);
    const std::vector<std::uint32_t> words = program_.words(state, first, count);
    const auto take = [this, first, words](const QStringList& texts) {
        isWaiting_ = false;
        for (int offset = 0; offset < texts.size(); ++offset)
            lines_[first + offset] = {words[offset], texts[offset]};
        emit dataChanged(index(first, Word), index(first + static_cast<int>(texts.size()) - 1, Instruction));
        emit disassembled();
    };
    background_.start([this, words, style, take](const std::stop_token& stop) {
        try {
            background_.tell(stop, [take, texts = disassemble(words, style)] { take(texts); });
        } catch (const Error& error) {
            background_.tell(stop, [this, reason = QString(error.what())] { emit failed(reason); });
        }
    });
}

void InstructionModel::mark(int row) {
    for (const int changed : {std::exchange(marked_, row), row})
        if (changed >= 0)
            emit dataChanged(index(changed, Mark), index(changed, Instruction));
}

QString InstructionModel::textOf(int row, int column) const {
    if (column == Mark)
        return row == marked_ ? "▶" : "";
    if (column == Address)
        return hexWord(style_.firstAddress + 4 * static_cast<std::uint32_t>(row));
    const auto line = lines_.find(row);
    if (line == lines_.end())
        return {};
    return column == Word ? hexWord(line->second.word) : line->second.text.value_or(QString());
}

QVariant InstructionModel::data(const QModelIndex& index, int role) const {
    const bool isMarked = index.row() == marked_;
    if (role == Qt::DisplayRole)
        return textOf(index.row(), index.column());
    if (role == Qt::BackgroundRole && isMarked)
        return mixed(theme().screen, theme().accent, 0.35);
    if (role == Qt::ForegroundRole)
        return isMarked || index.column() == Instruction ? theme().text : theme().dimText;
    return {};
}

QVariant InstructionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{"", tr("Address"), tr("Word"), tr("Instruction")}[section];
}

} // namespace swordsim
