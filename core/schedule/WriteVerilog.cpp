#include "core/schedule/Writers.h"

#include <algorithm>
#include <iomanip>

namespace swordsim::schedule {
namespace {

using Copy = Storage::Copy;

/// A count, unlike a timer, stops a design at the same moment on every machine. It takes a second or two to reach.
constexpr int mostLoopTurns = 500'000'000;

/// Roughly how many steps a statement takes, without those of its branches.
std::int64_t workOf(const Statement& statement) {
    constexpr std::int64_t workOfPrint = 4000;
    const auto wordsOf = [](int width) { return std::int64_t{(width + 63) / 64}; };
    std::int64_t work = statement.kind == Statement::Kind::Print ? workOfPrint : wordsOf(statement.target.width);
    const auto addNode = [&](const Expr& node) {
        const std::int64_t words = node.variable >= 0 ? 1 : wordsOf(node.width);
        const bool multipliesOrDivides = node.op >= Op::Multiply && node.op <= Op::Power;
        // The time of Verilator's multiplication grows with the cube of the width.
        const std::int64_t halfWords = (node.width + 31) / 32;
        work += multipliesOrDivides ? 4 * halfWords * halfWords * halfWords : words;
    };
    forEachOwnExpr(statement, [&](const ExprPtr& expr) { forEachNode(expr, addNode); });
    return work;
}

/// How many turns these statements of a loop count as, so that a heavy loop reaches the limit as soon as a light one.
std::int64_t turnsOf(const Statements& body) {
    constexpr std::int64_t workOfTurn = 32;
    std::int64_t work = 0;
    for (const Statement& statement : body)
        work += workOf(statement);
    return std::min<std::int64_t>(work / workOfTurn, mostLoopTurns / 1000);
}

std::string number(int width, std::uint64_t value) {
    return text(width, "'h", std::hex, value);
}

std::string range(int width) {
    return text("[", width - 1, ":0]");
}

/// Every operand has the width that its operator needs, so Verilog's rules for widths never add a bit.
class VerilogWriter {
public:
    VerilogWriter(const Plan& plan, const Storage& storage) : plan_(plan), storage_(storage) {}

    void task(int index) {
        task_ = &plan_.tasks[index];
        std::vector<int> outputs;
        for (const Horizon& horizon : task_->horizons)
            outputs.push_back(horizon.room);
        outputs.push_back(task_->stepping);
        std::erase(outputs, -1);

        out << "task t" << index << "(";
        for (const int output : outputs)
            out << (output == outputs.front() ? "" : ", ") << "output logic [63:0] o" << output;
        out << ");\n/*verilator public*/\nlogic [31:0] turns;\n";
        const std::set<int> temporaries = temporariesOf(task_->body);
        for (const int temporary : temporaries)
            out << "logic " << range(plan_.variable(temporary).width) << " x" << temporary << ";\n";
        out << "turns = 0;\n";
        for (const int temporary : temporaries)
            out << "x" << temporary << " = '0;\n";
        statements(task_->body);
        for (const int output : outputs)
            out << "o" << output << " = x" << output << ";\n";
        out << "endtask\n";
        if (task_->enable)
            out << "function logic e" << index << "();\n/*verilator public*/\nreturn " << value(task_->enable)
                << ";\nendfunction\n";
    }

    std::ostringstream out;
    std::vector<std::string> failures;

private:
    bool isLocal(int variable) const {
        return variable >= 0 && plan_.variable(variable).kind == Variable::Kind::Temporary &&
               !plan_.variable(variable).isArray();
    }

    std::set<int> temporariesOf(const Statements& body) const {
        std::set<int> found;
        forEachStatement(body, [&](const Statement& it) { found.insert(it.target.variable); });
        forEachExpr(
            body, [&](const ExprPtr& expr) { forEachNode(expr, [&](const Expr& it) { found.insert(it.variable); }); });
        std::erase_if(found, [&](int variable) { return !isLocal(variable); });
        return found;
    }

    /// A variable or an element, with the test that its index must pass first, if any.
    struct Word {
        std::string name;
        std::string test;
    };

    struct Index {
        ExprPtr value;
        std::string name;
        std::string text;
    };
    using Indexes = std::vector<Index>;

    /// Verilator repeats the index of a bit in a wide word many times, so it is worked out before its statement.
    std::string bitIndex(const ExprPtr& lsb) {
        const ExprPtr wide = resized(lsb, 32);
        if (!indexes_ || lsb->size <= 2)
            return value(wide);
        const auto known = std::ranges::find_if(*indexes_, [&](const Index& it) { return same(it.value, wide); });
        if (known != indexes_->end())
            return known->name;
        std::string written = value(wide);
        indexes_->push_back({wide, text("k", ++indexCount_), std::move(written)});
        return indexes_->back().name;
    }

    Word word(int variable, const ExprPtr& index, bool isOwn) {
        if (isLocal(variable))
            return {text("x", variable)};
        const bool isNext = isOwn && !writesDirectly(*task_) && storage_.has(variable, Copy::Next);
        const Storage::Slot slot = storage_.slotOf(variable, isNext ? Copy::Next : Copy::Present);
        const Storage::Array& array = *slot.array;
        if (array.count == 0)
            return {array.name};
        if (!index)
            return {text(array.name, "[", array.first + slot.index, "]")};
        const ExprPtr declared = binary(Op::Add, resized(index, 32), constant(32, array.first));
        const ExprPtr wide = resized(index, std::max(index->width, 32));
        const ExprPtr isInside = binary(Op::Less, wide, constant(wide->width, array.count));
        return {text(array.name, "[", value(declared), "]"), isInside->is(1) ? "" : value(isInside)};
    }

    /// Reads a variable, or the bits of it that `bits` picks from its name.
    std::string reading(const Expr& from, int width, const std::function<std::string(const std::string&)>& bits) {
        const Word source = word(from.variable, from.op == Op::Element ? from[0] : nullptr, from.seesOwnWrites);
        const std::string picked = bits(source.name);
        return source.test.empty() ? picked : text("(", source.test, " ? ", picked, " : ", number(width, 0), ")");
    }

    std::string selection(const Expr& expr) {
        const Expr& from = *expr[0];
        const ExprPtr lsb = expr.op == Op::Slice ? constant(32, expr.value) : expr[1];
        const bool isDirect = from.variable >= 0 && expr.width <= from.width &&
                              (lsb->isConstant() || (from.width > 64 && lsb->width <= 32));
        if (!isDirect)
            return text(expr.width, "'({", value(expr[0]), "} >> ", value(lsb), ")");
        const int last = from.width - expr.width;
        return reading(from, expr.width, [&](const std::string& name) {
            const std::string at = bitIndex(lsb);
            std::string inside = text(name, "[", at, " +: ", expr.width, "]");
            if (lsb->largest <= static_cast<std::uint64_t>(last))
                return inside;
            const std::string end = number(32, last);
            const std::string rest = text(name, "[", last, " +: ", expr.width, "] >> (", at, " - ", end, ")");
            return text("(", at, " <= ", end, " ? ", inside, " : ", expr.width == 1 ? "1'b0" : rest, ")");
        });
    }

    std::string operation(const Expr& expr) {
        static const std::map<Op, const char*> symbols{{Op::And, "&"},         {Op::Or, "|"},
                                                       {Op::Xor, "^"},         {Op::Add, "+"},
                                                       {Op::Subtract, "-"},    {Op::Multiply, "*"},
                                                       {Op::Divide, "/"},      {Op::SignedDivide, "/"},
                                                       {Op::Remainder, "%"},   {Op::SignedRemainder, "%"},
                                                       {Op::Power, "**"},      {Op::ShiftLeft, "<<"},
                                                       {Op::ShiftRight, ">>"}, {Op::SignedShiftRight, ">>>"},
                                                       {Op::Equal, "=="},      {Op::Less, "<"},
                                                       {Op::SignedLess, "<"}};
        std::uint64_t signs = expr.op == Op::Power ? expr.value : 0;
        if (expr.op == Op::SignedDivide || expr.op == Op::SignedRemainder || expr.op == Op::SignedLess)
            signs = 3;
        if (expr.op == Op::SignedShiftRight)
            signs = 1;
        const auto operand = [&](std::size_t side) {
            return (signs >> side & 1) != 0 ? text("$signed(", value(expr[side]), ")") : value(expr[side]);
        };
        // Verilator takes only so many words on a line.
        const char* gap = expr.size > 40 ? "\n" : " ";
        return text(signs != 0 ? "$unsigned(" : "(", operand(0), gap, symbols.at(expr.op), " ", operand(1), ")");
    }

    std::string value(const ExprPtr& pointer) {
        const Expr& expr = *pointer;
        switch (expr.op) {
        case Op::Constant:
            return number(expr.width, expr.value);
        case Op::Read:
        case Op::Element:
            return reading(expr, expr.width, [](const std::string& name) { return name; });
        case Op::Slice:
        case Op::Select:
            return selection(expr);
        case Op::Concat: {
            std::string parts;
            for (const ExprPtr& part : expr.operands)
                parts += (parts.empty() ? "{" : expr.size > 40 ? ",\n" : ", ") + value(part);
            return parts + "}";
        }
        case Op::SignExtend:
            return text("$unsigned(", expr.width, "'($signed(", value(expr[0]), ")))");
        case Op::Not:
            return text("(~", value(expr[0]), ")");
        case Op::Parity:
            return text("(^", value(expr[0]), ")");
        case Op::CountOnes:
            return text("$unsigned(32'($countones(", value(expr[0]), ")))");
        case Op::Choose:
            return text("(", value(expr[0]), " ? ", value(expr[1]), "\n: ", value(expr[2]), ")");
        case Op::Time:
            return "$time";
        default:
            return operation(expr);
        }
    }

    void assign(const Statement& statement) {
        const Target& target = statement.target;
        const int width = plan_.variable(target.variable).width;
        const Word to = word(target.variable, target.index, true);
        out << (to.test.empty() ? "" : "if (" + to.test + ") ") << "begin ";
        // The write may change what its index reads, so that is listed first.
        if (const std::optional<int> list = storage_.writeListOf(*task_, target.variable)) {
            const std::string count = text("writes[", *list + Storage::listedWrites, "]");
            out << "writes[" << *list << " + " << count << " % " << Storage::listedWrites
                << "] = " << value(resized(target.index, 32)) << "; " << count << " = " << count << " + 1;\n";
        }
        const ExprPtr lsb = resized(target.lsb, 32);
        const std::int64_t last = width - target.width;
        if (lsb->is(0) && last == 0) {
            out << to.name << " = " << value(statement.value);
        } else if (last >= 0 && lsb->largest <= static_cast<std::uint64_t>(last)) {
            out << to.name << "[" << bitIndex(lsb) << " +: " << target.width << "] = " << value(statement.value);
        } else if (width <= 64 || lsb->isConstant() || last < 0) {
            const ExprPtr mask = binary(Op::ShiftLeft, resized(allOnes(target.width), width), lsb);
            const ExprPtr bits = binary(Op::ShiftLeft, resized(statement.value, width), lsb);
            out << to.name << " = " << to.name << " & " << value(inverse(mask)) << " | " << value(bits);
        } else {
            out << "if (" << bitIndex(lsb) << " <= " << number(32, last) << ") " << to.name << "[" << bitIndex(lsb)
                << " +: " << target.width << "] = " << value(statement.value);
        }
        out << "; end\n";
    }

    void choice(const Statement& statement) {
        // A chain of `else if` would soon be deeper than Verilator's parser goes.
        const bool isLong = statement.branches.size() > 100;
        out << (isLong ? "case (1'b1)\n" : "");
        for (const Branch& branch : statement.branches) {
            const char* otherwise = &branch == &statement.branches.front() ? "" : "else ";
            if (isLong)
                out << (branch.condition ? value(branch.condition) : "default") << ": ";
            else
                out << otherwise << (branch.condition ? "if (" + value(branch.condition) + ") " : "");
            out << "begin\n";
            statements(branch.body);
            out << "end\n";
        }
        out << (isLong ? "endcase\n" : "");
    }

    void fail(const std::string& message) {
        failures.push_back(message);
        out << "begin status[0] = " << failures.size() << "; return; end\n";
    }

    void block(const Statement& statement) {
        blockNames_[statement.label] = text("l", ++blocks_);
        out << "begin : " << blockNames_[statement.label] << "\n";
        const bool isLoop = statement.kind == Statement::Kind::Loop;
        if (isLoop) {
            out << "while (turns < " << mostLoopTurns << ") begin\nturns = turns + 1;\n";
            ++loopDepth_;
            statements(statement.branches[0].body);
            --loopDepth_;
            out << "end\n";
            fail("a loop of the design never ends; see " + statement.where.text());
        } else {
            statements(statement.branches[0].body);
        }
        out << "end\n";
    }

    void print(const Statement& statement) {
        out << "$write(" << quoted(statement.text);
        for (std::size_t i = 0; i < statement.arguments.size(); ++i)
            out << (statement.areSigned[i] ? ", $signed(" : ", (") << value(statement.arguments[i]) << ")";
        out << "); status[1] = 1;\n";
    }

    void loadMemory(const Statement& statement) {
        out << (statement.isHex ? "$readmemh(" : "$readmemb(") << quoted(statement.text) << ", "
            << storage_.slotOf(statement.target.variable, Copy::Present).array->name;
        for (const ExprPtr& address : statement.arguments)
            out << ", " << value(address);
        out << ");\n";
        if (task_->kind != Task::Kind::Start)
            throw Error(statement.where, "$readmem makes hardware only in an initial block");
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
            out << "disable " << blockNames_.at(statement.label) << ";\n";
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
            out << "turns = turns + " << turns << ";\n";
        for (const Statement& statement : body) {
            std::ostringstream before = std::exchange(out, {});
            std::optional<Indexes> outer = std::exchange(indexes_, Indexes());
            write(statement);
            const std::string written = std::exchange(out, std::move(before)).str();
            const Indexes own = *std::exchange(indexes_, std::move(outer));
            if (own.empty()) {
                out << written;
                continue;
            }
            out << "begin\n";
            for (const Index& index : own)
                out << "logic [31:0] " << index.name << ";\n";
            for (const Index& index : own)
                out << index.name << " = " << index.text << ";\n";
            out << written << "end\n";
        }
    }

    const Plan& plan_;
    const Storage& storage_;
    const Task* task_ = nullptr;
    std::map<int, std::string> blockNames_;
    int blocks_ = 0;
    int loopDepth_ = 0;
    std::optional<Indexes> indexes_; ///< Those of the statement that is being written.
    int indexCount_ = 0;
};

/// In words of 64 bits. State.h asserts that it is enough.
int sizeOfState(const Plan& plan, const Numbering& numbering) {
    const int perTracked = 6 + numbering.hotWords;
    return 16 + numbering.words + 3 * numbering.domainBits + perTracked * static_cast<int>(numbering.tracked.size()) +
           2 * numbering.horizons + 2 * static_cast<int>(plan.circuit.oscillators.size() + plan.generators.size());
}

} // namespace

std::string hex(std::uint64_t number) {
    return text("0x", std::hex, number, "U");
}

std::string quoted(const std::string& bytes) {
    std::string result = "\"";
    for (const unsigned char byte : bytes)
        if (std::isalnum(byte) != 0 ||
            std::string_view(" %.:_-").find(static_cast<char>(byte)) != std::string_view::npos)
            result += static_cast<char>(byte);
        else
            result += text("\\", std::oct, std::setw(3), std::setfill('0'), static_cast<int>(byte));
    return result + '"';
}

Verilog writeVerilog(const Plan& plan, const Storage& storage, const Numbering& numbering) {
    VerilogWriter writer(plan, storage);
    writer.out << "module swordsim_logic;\n/*verilator public_module*/\n";
    std::deque<Storage::Array> arrays = storage.arrays();
    arrays.push_back({"schedule", 64, sizeOfState(plan, numbering)});
    arrays.push_back({"writes", 32, storage.writeListsSize() + 1});
    arrays.push_back({"status", 32, 2});
    for (const Storage::Array& array : arrays) {
        const std::string elements =
            array.count == 0 ? "" : text(" [", array.first, ":", array.first + array.count - 1, "]");
        writer.out << "logic " << range(array.width) << " " << array.name << elements
                   << " /*verilator public_flat_rw*/;\n";
    }
    for (int task = 0; task < std::ssize(plan.tasks); ++task)
        writer.task(task);
    writer.out << "endmodule\n";
    return {std::move(writer.out).str(), std::move(writer.failures)};
}

} // namespace swordsim::schedule
