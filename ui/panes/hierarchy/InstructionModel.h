#pragma once

#include "ui/panes/hierarchy/Disassembler.h"
#include "ui/panes/hierarchy/Program.h"
#include "ui/state/Background.h"

#include <QAbstractTableModel>

namespace swordsim {

/// A row for each word of a program. Only the rows that are looked at are read, and they are disassembled in the
/// background, so a memory may be of any size.
class InstructionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Mark, Address, Word, Instruction, ColumnCount };

    /// Shows another program, and forgets the words that have been read.
    void setProgram(const Program& program, const DisassemblyStyle& style);
    /// Brings these rows up to date.
    void read(const StateView& state, int first, int count);
    /// Marks the row of the program counter. -1 removes the mark.
    void mark(int row);
    int markedRow() const { return marked_; }

    int rowCount(const QModelIndex& = {}) const override { return count_; }
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// More rows can be read now.
    void disassembled();
    void failed(const QString& reason);

private:
    struct Line {
        std::uint32_t word = 0;
        std::optional<QString> text; ///< It is empty until objdump has answered.
    };

    void startDisassembly(const StateView& state, int first, int count);
    QString textOf(int row, int column) const;

    Program program_;
    DisassemblyStyle style_;
    int count_ = 0;
    int marked_ = -1;
    std::map<int, Line> lines_;
    bool isWaiting_ = false; ///< After a failure it stays set, so that objdump is not started again and again.
    Background background_;
};

} // namespace swordsim
