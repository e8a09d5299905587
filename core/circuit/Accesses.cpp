#include "core/circuit/Accesses.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace swordsim::circuit {
namespace {

/// The bits that a part of a word may touch. An index or a first bit that is no constant may be any.
BitRanges bitsAt(const Variable& variable, const ExprPtr& index, const ExprPtr& lsb, int width) {
    const std::int64_t count = std::max<std::int64_t>(variable.count, 1);
    if (index && !index->isConstant())
        return {0, count * variable.width};
    if (index && index->value >= static_cast<std::uint64_t>(count))
        return {};
    const std::int64_t first = index ? static_cast<std::int64_t>(index->value) * variable.width : 0;
    if (!lsb || !lsb->isConstant())
        return {first, first + variable.width};
    const auto from = static_cast<std::int64_t>(std::min<std::uint64_t>(lsb->value, variable.width));
    return {first + from, first + std::min<std::int64_t>(from + width, variable.width)};
}

template <typename Visit>
void forEachRead(const ExprPtr& expr, const Circuit& circuit, const Visit& visit) {
    const bool isPart = expr->op == Op::Slice && (*expr)[0]->variable >= 0;
    const Expr& word = isPart ? *(*expr)[0] : *expr;
    if (word.variable >= 0) {
        const ExprPtr index = word.op == Op::Element ? word[0] : nullptr;
        const ExprPtr lsb = isPart ? constant(32, expr->value) : nullptr;
        visit(word, bitsAt(circuit.variables[word.variable], index, lsb, expr->width));
    }
    for (const ExprPtr& operand : word.operands)
        forEachRead(operand, circuit, visit);
}

void addAll(Bits& to, const Bits& more) {
    for (const auto& [variable, bits] : more)
        to[variable].add(bits);
}

Bits commonBits(const Bits& one, const Bits& other) {
    Bits both;
    for (const auto& [variable, bits] : one)
        if (const auto found = other.find(variable); found != other.end() && bits.overlaps(found->second))
            both[variable] = bits.common(found->second);
    return both;
}

class AccessFinder {
public:
    explicit AccessFinder(const Circuit& circuit) : circuit_(circuit) {}

    Accesses find(const Statements& statements) {
        found_.alwaysWrites = walk(statements);
        const auto isTemporary = [&](const auto& entry) {
            return circuit_.variables[entry.first].kind == Variable::Kind::Temporary;
        };
        for (Bits* bits : {&found_.reads, &found_.writes, &found_.alwaysWrites})
            std::erase_if(*bits, isTemporary);
        return std::move(found_);
    }

private:
    /// Gives the bits that are written however the statements end.
    Bits walk(const Statements& statements) {
        written_.emplace_back();
        std::optional<Bits> beforeLeaving;
        for (const Statement& statement : statements) {
            const int leavesBefore = openLeaves_;
            const Bits written = walk(statement);
            if (openLeaves_ > leavesBefore && !beforeLeaving)
                beforeLeaving = written_.back();
            addAll(written_.back(), written);
        }
        Bits always = beforeLeaving ? std::move(*beforeLeaving) : std::move(written_.back());
        written_.pop_back();
        return always;
    }

    Bits walk(const Statement& statement) {
        using Kind = Statement::Kind;
        forEachOwnExpr(statement, [&](const ExprPtr& expr) { noteReads(expr); });
        found_.hasEffects |= statement.kind == Kind::Print || statement.kind == Kind::Stop;
        if (statement.writes())
            return noteWrite(statement);
        if (statement.kind == Kind::Leave) {
            ++openLeaves_;
            ++leaves_[statement.label];
        }
        std::optional<Bits> inAll;
        for (const Branch& branch : statement.branches) {
            Bits written = walk(branch.body);
            inAll = inAll ? commonBits(written, *inAll) : std::move(written);
        }
        if (statement.kind == Kind::Block || statement.kind == Kind::Loop)
            openLeaves_ -= std::exchange(leaves_[statement.label], 0);
        return inAll && !statement.branches.back().condition ? std::move(*inAll) : Bits();
    }

    Bits noteWrite(const Statement& statement) {
        const Target& target = statement.target;
        const Variable& variable = circuit_.variables[target.variable];
        if (statement.kind == Statement::Kind::LoadMemory) {
            found_.writes[target.variable].add(0, variable.count * variable.width);
            return {};
        }
        const BitRanges bits = bitsAt(variable, target.index, target.lsb, target.width);
        if (bits.empty())
            return {};
        found_.writes[target.variable].add(bits);
        const bool isFixed = target.lsb->isConstant() && (!target.index || target.index->isConstant());
        return isFixed ? Bits{{target.variable, bits}} : Bits();
    }

    void noteReads(const ExprPtr& expr) {
        forEachRead(expr, circuit_, [&](const Expr& word, BitRanges bits) {
            for (std::size_t level = 0; word.seesOwnWrites && level < written_.size(); ++level)
                if (const auto own = written_[level].find(word.variable); own != written_[level].end())
                    bits = bits.without(own->second);
            if (!bits.empty())
                found_.reads[word.variable].add(bits);
        });
    }

    const Circuit& circuit_;
    Accesses found_;
    std::vector<Bits> written_; ///< So far, by each list of statements that we are in.
    std::map<int, int> leaves_; ///< Their number, by label.
    int openLeaves_ = 0;        ///< Of blocks that have not ended yet.
};

} // namespace

Accesses accessesOf(const Statements& statements, const Circuit& circuit) {
    return AccessFinder(circuit).find(statements);
}

void addReads(Bits& to, const ExprPtr& expr, const Circuit& circuit) {
    forEachRead(expr, circuit, [&](const Expr& word, const BitRanges& bits) { to[word.variable].add(bits); });
}

bool overlap(const Bits& one, const Bits& other) {
    return !commonBits(one, other).empty();
}

void BitIndex::add(int owner, const Bits& bits) {
    for (const auto& [variable, ranges] : bits)
        for (const auto& [from, to] : ranges.ranges()) {
            const int lengthBits = std::bit_width(static_cast<std::uint64_t>(to - from));
            entries_[variable][lengthBits].emplace(from, Entry{to, owner});
        }
}

std::vector<int> BitIndex::overlapping(const Bits& bits) const {
    std::vector<int> owners;
    for (const auto& [variable, ranges] : bits) {
        const auto found = entries_.find(variable);
        if (found == entries_.end())
            continue;
        for (const auto& [from, to] : ranges.ranges())
            for (const auto& [lengthBits, byStart] : found->second) {
                auto entry = byStart.lower_bound(from - (std::int64_t{1} << lengthBits));
                for (; entry != byStart.end() && entry->first < to; ++entry)
                    if (entry->second.to > from)
                        owners.push_back(entry->second.owner);
            }
    }
    std::ranges::sort(owners);
    owners.erase(std::unique(owners.begin(), owners.end()), owners.end());
    return owners;
}

} // namespace swordsim::circuit
