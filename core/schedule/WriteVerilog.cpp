#include "core/base/Translated.h"
#include "core/schedule/LoopTurns.h"
#include "core/schedule/ValueWriter.h"
#include "core/schedule/Writers.h"

#include <algorithm>
#include <utility>

namespace swordsim::schedule {
namespace {

using Copy = Storage::Copy;

std::string range(int width) {
    return text("[", width - 1, ":0]");
}

/// Writes one task, and the function of its enable.
class VerilogWriter {
public:
    VerilogWriter(const Plan& plan, const Storage& storage, int index, std::vector<std::string>& failures)
        : plan_(plan), storage_(storage), index_(index), task_(plan.tasks[index]), values_(plan, storage, task_),
          notesWriting_(saysIfItWrote(plan, task_)), failures_(failures) {}

    std::string write() {
        std::vector<int> outputs;
        for (const Horizon& horizon : task_.horizons)
            outputs.push_back(horizon.room);
        outputs.push_back(task_.stepping);
        std::erase(outputs, -1);

        out_ << "task t" << index_ << "(";
        for (const int output : outputs)
            out_ << (output == outputs.front() ? "" : ", ") << "output logic [63:0] o" << output;
        if (notesWriting_)
            out_ << (outputs.empty() ? "" : ", ") << "output logic [63:0] wrote";
        out_ << ");\n/*verilator public*/\nlogic [31:0] turns;\n";
        const std::set<int> temporaries = temporariesOf(task_.body);
        for (const int temporary : temporaries)
            out_ << "logic " << range(plan_.variable(temporary).width) << " x" << temporary << ";\n";
        out_ << "turns = 0;\n" << (notesWriting_ ? "wrote = 0;\n" : "");
        for (const int temporary : temporaries)
            out_ << "x" << temporary << " = '0;\n";
        statements(task_.body);
        for (const int output : outputs)
            out_ << "o" << output << " = x" << output << ";\n";
        out_ << "endtask\n";
        if (task_.enable)
            out_ << "function logic e" << index_ << "();\n/*verilator public*/\nreturn " << value(task_.enable)
                 << ";\nendfunction\n";
        return std::move(out_).str();
    }

private:
    std::string value(const ExprPtr& expr) { return values_.value(expr); }

    std::set<int> temporariesOf(const Statements& body) const {
        std::set<int> found;
        forEachStatement(body, [&](const Statement& it) { found.insert(it.target.variable); });
        forEachExpr(
            body, [&](const ExprPtr& expr) { forEachNode(expr, [&](const Expr& it) { found.insert(it.variable); }); });
        std::erase_if(found, [&](int variable) { return !values_.isLocal(variable); });
        return found;
    }

    void noteForCommit(const Statement& statement) {
        const Target& target = statement.target;
        if (notesWriting_ && task_.accesses.writes.contains(target.variable))
            out_ << "wrote = 1; ";
        if (const std::optional<int> note = storage_.noteOf(statement))
            out_ << "writes[" << *note << "] = " << value(resized(target.index, 32)) << ";\n";
        const Storage::Written* written = storage_.writtenBy(task_, target.variable);
        if (!written || !written->list)
            return;
        const std::string count = text("writes[", *written->list + Storage::listedWrites, "]");
        out_ << "writes[" << *written->list << " + " << count << " % " << Storage::listedWrites
             << "] = " << value(resized(target.index, 32)) << "; " << count << " = " << count << " + 1;\n";
    }

    void assign(const Statement& statement) {
        const Target& target = statement.target;
        const int width = plan_.variable(target.variable).width;
        const ValueWriter::Word to = values_.word(target.variable, target.index, Copy::Next);
        out_ << (to.test.empty() ? "" : "if (" + to.test + ") ") << "begin ";
        // The write may change what its index reads, so it is noted first.
        noteForCommit(statement);
        const ExprPtr lsb = resized(target.lsb, 32);
        const std::int64_t last = width - target.width;
        if (lsb->is(0) && last == 0) {
            out_ << to.name << " = " << value(statement.value);
        } else if (last >= 0 && lsb->largest <= static_cast<std::uint64_t>(last)) {
            out_ << to.name << "[" << values_.bitIndex(lsb) << " +: " << target.width
                 << "] = " << value(statement.value);
        } else if (width <= 64 || lsb->isConstant() || last < 0) {
            const ExprPtr mask = binary(Op::ShiftLeft, resized(allOnes(target.width), width), lsb);
            const ExprPtr bits = binary(Op::ShiftLeft, resized(statement.value, width), lsb);
            out_ << to.name << " = " << to.name << " & " << value(inverse(mask)) << " | " << value(bits);
        } else {
            out_ << "if (" << values_.bitIndex(lsb) << " <= " << verilogNumber(32, last) << ") " << to.name << "["
                 << values_.bitIndex(lsb) << " +: " << target.width << "] = " << value(statement.value);
        }
        out_ << "; end\n";
    }

    void choice(const Statement& statement) {
        // A chain of `else if` would soon be deeper than Verilator's parser goes.
        const bool isLong = statement.branches.size() > 100;
        out_ << (isLong ? "case (1'b1)\n" : "");
        for (const Branch& branch : statement.branches) {
            const char* otherwise = &branch == &statement.branches.front() ? "" : "else ";
            if (isLong)
                out_ << (branch.condition ? value(branch.condition) : "default") << ": ";
            else
                out_ << otherwise << (branch.condition ? "if (" + value(branch.condition) + ") " : "");
            out_ << "begin\n";
            statements(branch.body);
            out_ << "end\n";
        }
        out_ << (isLong ? "endcase\n" : "");
    }

    void fail(const std::string& message) {
        failures_.push_back(message);
        out_ << "begin status[0] = " << failures_.size() << "; return; end\n";
    }

    void block(const Statement& statement) {
        blockNames_[statement.label] = text("l", ++blocks_);
        out_ << "begin : " << blockNames_[statement.label] << "\n";
        const bool isLoop = statement.kind == Statement::Kind::Loop;
        if (isLoop) {
            out_ << "while (turns < " << mostLoopTurns << ") begin\nturns = turns + 1;\n";
            ++loopDepth_;
            statements(statement.branches[0].body);
            --loopDepth_;
            out_ << "end\n";
            fail(translated("a loop of the design never ends; see %1", statement.where.text()));
        } else {
            statements(statement.branches[0].body);
        }
        out_ << "end\n";
    }

    void print(const Statement& statement) {
        out_ << "$write(" << quoted(statement.text);
        for (std::size_t i = 0; i < statement.arguments.size(); ++i)
            out_ << (statement.areSigned[i] ? ", $signed(" : ", (") << value(statement.arguments[i]) << ")";
        out_ << "); status[1] = 1;\n";
    }

    void loadMemory(const Statement& statement) {
        out_ << (statement.isHex ? "$readmemh(" : "$readmemb(") << quoted(statement.text) << ", "
             << storage_.slotOf(statement.target.variable, Copy::Present).array->name;
        for (const ExprPtr& address : statement.arguments)
            out_ << ", " << value(address);
        out_ << ");\n";
        if (task_.kind != Task::Kind::Start)
            throw Error(statement.where, translated("$readmem makes hardware only in an initial block"));
    }

    void write(const Statement& statement) {
        switch (statement.kind) {
        case Statement::Kind::Assign:
            assign(statement);
            break;
        case Statement::Kind::Choice:
            choice(statement);
            break;
        case Statement::Kind::Block:
        case Statement::Kind::Loop:
            block(statement);
            break;
        case Statement::Kind::Leave:
            out_ << "disable " << blockNames_.at(statement.label) << ";\n";
            break;
        case Statement::Kind::Print:
            print(statement);
            break;
        case Statement::Kind::Stop:
            fail(statement.where.text() + ": " + statement.text);
            break;
        case Statement::Kind::LoadMemory:
            loadMemory(statement);
            break;
        }
    }

    void statements(const Statements& body) {
        if (const std::int64_t turns = loopDepth_ > 0 ? turnsOf(body) : 0; turns > 0)
            out_ << "turns = turns + " << turns << ";\n";
        for (const Statement& statement : body) {
            const std::string written = values_.withIndexesFirst([&] {
                std::ostringstream before = std::exchange(out_, {});
                write(statement);
                return std::exchange(out_, std::move(before)).str();
            });
            out_ << written;
        }
    }

    const Plan& plan_;
    const Storage& storage_;
    int index_;
    const Task& task_;
    ValueWriter values_;
    bool notesWriting_;
    std::vector<std::string>& failures_;
    std::ostringstream out_;
    std::map<int, std::string> blockNames_;
    int blocks_ = 0;
    int loopDepth_ = 0;
};

/// The size of the schedule's State in words of 64 bits. State.h asserts that it is enough.
int sizeOfState(const Plan& plan, const Numbering& numbering) {
    const int perTracked = 6 + numbering.hotWords;
    return 16 + numbering.words + 3 * numbering.domainBits + perTracked * static_cast<int>(numbering.tracked.size()) +
           2 * numbering.horizons + 2 * static_cast<int>(plan.circuit.oscillators.size() + plan.generators.size());
}

} // namespace

Verilog writeVerilog(const Plan& plan, const Storage& storage, const Numbering& numbering) {
    std::vector<std::string> failures;
    std::ostringstream out;
    out << "module swordsim_logic;\n/*verilator public_module*/\n";
    std::deque<Storage::Array> arrays = storage.arrays();
    arrays.push_back({"schedule", 64, sizeOfState(plan, numbering)});
    arrays.push_back({"writes", 32, storage.wordsOfWrites()});
    arrays.push_back({"status", 32, 2});
    for (const Storage::Array& array : arrays) {
        const std::string elements =
            array.count == 0 ? "" : text(" [", array.first, ":", array.first + array.count - 1, "]");
        out << "logic " << range(array.width) << " " << array.name << elements << " /*verilator public_flat_rw*/;\n";
    }
    for (int task = 0; task < std::ssize(plan.tasks); ++task)
        out << VerilogWriter(plan, storage, task, failures).write();
    out << "endmodule\n";
    return {std::move(out).str(), std::move(failures)};
}

} // namespace swordsim::schedule
