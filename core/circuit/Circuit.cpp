#include "core/circuit/Circuit.h"

namespace swordsim::circuit {

void Variable::setContents(std::int64_t index, int lsb, const ExprPtr& literal) {
    if (!literal->isConstant()) {
        for (auto part = literal->operands.rbegin(); part != literal->operands.rend(); ++part) {
            setContents(index, lsb, *part);
            lsb += (*part)->width;
        }
        return;
    }
    const std::size_t first = index * wordsPerElement();
    contents.resize(std::max(contents.size(), first + wordsPerElement()));
    for (int bit = 0; bit < literal->width && lsb + bit < width; ++bit) {
        std::uint64_t& word = contents[first + (lsb + bit) / 64];
        const std::uint64_t mask = std::uint64_t{1} << (lsb + bit) % 64;
        word = (literal->value >> bit & 1) != 0 ? word | mask : word & ~mask;
    }
}

int Circuit::add(Variable variable) {
    variables.push_back(std::move(variable));
    return static_cast<int>(variables.size()) - 1;
}

int Circuit::addBeside(int like, const std::string& suffix, Variable::Kind kind, int width, std::int64_t count) {
    const Variable& model = variables[like];
    return add({model.path + suffix, kind, width, count, nullptr, model.declared, model.instance});
}

bool Circuit::isWhole(const Target& target) const {
    return !target.index && target.lsb->is(0) && target.width == variables[target.variable].width;
}

ExprPtr Circuit::read(const Target& target) const {
    const int width = variables[target.variable].width;
    const ExprPtr word = target.index ? element(target.variable, width, target.index) : read(target.variable);
    return select(word, target.lsb, target.width);
}

} // namespace swordsim::circuit
