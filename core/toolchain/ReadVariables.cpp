#include "core/base/Translated.h"
#include "core/toolchain/BodyReader.h"

#include <set>

namespace swordsim {
namespace {

using namespace circuit;

/// Larger arrays are copied in a loop.
constexpr std::int64_t mostSpelledOut = 128;

bool isUnpacked(const TypePtr& type) {
    return type && type->kind == Type::Kind::UnpackedArray;
}

std::int64_t elementCount(const TypePtr& type) {
    return isUnpacked(type) ? type->count() * elementCount(type->element) : 1;
}

/// The XML gives each item its index. The JSON lists the lowest few, and has the items in the order of the source.
std::vector<const SyntaxNode*> itemsByOffset(const SyntaxNode& list, int count) {
    std::vector<const SyntaxNode*> items;
    const SyntaxNode* others = nullptr;
    for (const SyntaxNode& child : list.children)
        if (child.tag == "inititem")
            items.push_back(&child);
        else
            others = &child;
    const auto isListedAt = [&](const SyntaxNode* item, std::size_t offset) {
        return list["initList"].find("[" + std::to_string(offset) + "]=" + (*item)["id"]) != std::string::npos;
    };
    if (!items.empty() && isListedAt(items.back(), 0))
        std::ranges::reverse(items);

    std::vector<const SyntaxNode*> byOffset(count, others);
    for (std::size_t position = 0; position < items.size(); ++position) {
        const std::string& index = (*items[position])["index"];
        if (index.empty() && position < 5 && !isListedAt(items[position], position))
            list.refuse();
        byOffset.at(index.empty() ? position : std::stoul(index)) = &items[position]->child(0);
    }
    return byOffset;
}

} // namespace

bool haveSameOrder(const TypePtr& one, const TypePtr& other) {
    return !isUnpacked(one) || !isUnpacked(other) ||
           ((one->left < one->right) == (other->left < other->right) && haveSameOrder(one->element, other->element));
}

Type::Field BodyReader::fieldOf(const SyntaxNode& selection) const {
    const TypePtr type = scopes_.types.shapeOf(selection.child(0));
    for (const Type::Field& field : type ? type->fields : std::vector<Type::Field>())
        if (field.name == selection.name())
            return field;
    selection.refuse();
}

BodyReader::Part BodyReader::wholePart(int variable) const {
    const Variable& whole = circuit_.variables[variable];
    return {variable, whole.type, whole.isArray() ? constant(32, 0) : nullptr, constant(1, 1)};
}

BodyReader::Part BodyReader::row(const Part& array, const ExprPtr& offset) {
    const ExprPtr wide = resized(offset, 32);
    const ExprPtr first = binary(Op::Multiply, wide, constant(32, elementCount(array.type->element)));
    const ExprPtr isInside = binary(Op::Less, wide, constant(32, array.type->count()));
    return {array.variable, array.type->element, binary(Op::Add, array.index, first),
            binary(Op::And, array.isInside, isInside)};
}

std::vector<BodyReader::Part> BodyReader::elementsOf(const Part& part) {
    if (!isUnpacked(part.type))
        return {part};
    std::vector<Part> elements;
    const int count = part.type->count();
    for (int i = 0; i < count; ++i) {
        const int offset = part.type->left < part.type->right ? i : count - 1 - i;
        std::ranges::move(elementsOf(row(part, constant(32, offset))), std::back_inserter(elements));
    }
    return elements;
}

Target BodyReader::targetOf(const Part& part) const {
    const Variable& variable = circuit_.variables[part.variable];
    Target target = circuit_.whole(part.variable);
    target.index = part.index;
    // Past the end of a row lies the next row, which must not be taken for it.
    if (variable.isArray() && isUnpacked(variable.type->element))
        target.index = choose(part.isInside, part.index, allOnes(32));
    return target;
}

int BodyReader::constantVariable(const SyntaxNode& declaration, const SyntaxNode& value, Scope& scope) {
    if (const auto known = scopes_.constants.find(&declaration); known != scopes_.constants.end())
        return known->second;
    const int variable = scopes_.addVariable(scope, declaration, Variable::Kind::Constant);
    const Exprs elements = BodyReader(scopes_, scope, *body_).valuesLike(value, scopes_.types.shapeOf(declaration));
    const std::vector<Targets> places = targets(variable);
    if (elements.size() != places.size() || !std::ranges::all_of(elements, isLiteral))
        value.refuse();
    for (std::size_t i = 0; i < places.size(); ++i) {
        const ExprPtr& index = places[i][0].index;
        circuit_.variables[variable].setContents(index ? static_cast<std::int64_t>(index->value) : 0, 0, elements[i]);
    }
    return scopes_.constants[&declaration] = variable;
}

BodyReader::Part BodyReader::part(const SyntaxNode& node, Use use) {
    if (node.isAmong({"varref", "varxref"})) {
        const Scope::Name& name = scopes_.variable(*scope_, node);
        if (isParameter(*name.node))
            return wholePart(constantVariable(*name.node, name.node->child(0), *name.scope));
        if (name.variable < 0)
            node.refuse();
        return wholePart(use == Use::Write ? name.written : name.variable);
    }
    if (node.tag == "funcref")
        return wholePart(call(node));
    if (node.isAmong({"arraysel", "slicesel"})) {
        const Part array = part(node.child(0), use);
        if (!isUnpacked(array.type))
            node.refuse();
        Part selected = row(array, expression(node.child(1)));
        if (node.tag == "slicesel")
            selected.type = scopes_.types.shapeOf(node);
        return selected;
    }
    if (use == Use::Write || !isUnpacked(scopes_.types.shapeOf(node)))
        node.refuse();
    const int copy = scopes_.addVariable(*scope_, node, Variable::Kind::Temporary);
    assign(node.where, targets(copy), values(node));
    return wholePart(copy);
}

Exprs BodyReader::listedValues(const SyntaxNode& node, const TypePtr& type) {
    if (!isUnpacked(type))
        node.refuse();
    std::vector<const SyntaxNode*> items = itemsByOffset(node, type->count());
    if (type->left > type->right)
        std::ranges::reverse(items);
    const Type* word = type.get();
    while (word->kind == Type::Kind::UnpackedArray)
        word = word->element.get();
    Exprs elements;
    for (const SyntaxNode* item : items) {
        Exprs more = item ? valuesLike(*item, type->element) : Exprs{constant(word->width, 0)};
        more.resize(elementCount(type->element), more.front());
        std::ranges::move(more, std::back_inserter(elements));
    }
    return elements;
}

Exprs BodyReader::values(int variable) {
    Exprs elements;
    for (const Part& element : elementsOf(wholePart(variable)))
        elements.push_back(circuit_.read(targetOf(element)));
    return elements;
}

Exprs BodyReader::valuesLike(const SyntaxNode& node, const TypePtr& type) {
    if (node.tag == "initarray")
        return listedValues(node, type);
    if (!isUnpacked(scopes_.types.shapeOf(node)))
        return {expression(node)};
    Exprs elements;
    if (node.tag == "cond") {
        const ExprPtr test = condition(node.child(0));
        const Exprs ifSet = valuesLike(node.child(1), type);
        const Exprs ifClear = valuesLike(node.child(2), type);
        for (std::size_t i = 0; i < std::min(ifSet.size(), ifClear.size()); ++i)
            elements.push_back(choose(test, ifSet[i], ifClear[i]));
        return elements;
    }
    if (!node.isAmong({"varref", "varxref", "arraysel", "slicesel", "funcref"}))
        node.refuse();
    for (const Part& element : elementsOf(part(node, Use::Read)))
        elements.push_back(circuit_.read(targetOf(element)));
    return elements;
}

BodyReader::Targets BodyReader::packedTargets(const SyntaxNode& node) {
    if (node.tag == "concat") {
        Targets parts = packedTargets(node.child(0));
        std::ranges::move(packedTargets(node.child(1)), std::back_inserter(parts));
        return parts;
    }
    // An output port may be wider than what it is connected to.
    if (node.isAmong({"extend", "extends"})) {
        Targets parts = packedTargets(node.child(0));
        parts.insert(parts.begin(), {.width = widthOf(node) - widthOf(node.child(0))});
        return parts;
    }
    if (!node.isAmong({"sel", "structsel"}))
        return {targetOf(part(node, Use::Write))};

    const Targets whole = packedTargets(node.child(0));
    const ExprPtr lsb = node.tag == "sel" ? resized(expression(node.child(1)), 32) : constant(32, fieldOf(node).lsb);
    const int width = widthOf(node);
    if (whole.size() == 1)
        return {{whole[0].variable, whole[0].index, binary(Op::Add, whole[0].lsb, lsb), width}};
    if (!lsb->isConstant())
        node.refuse();
    return sliceOf(whole, static_cast<int>(lsb->value), width);
}

BodyReader::Targets BodyReader::sliceOf(const Targets& whole, int lsb, int width) {
    Targets parts;
    int bottom = 0;
    for (auto part = whole.rbegin(); part != whole.rend(); bottom += part++->width) {
        const int from = std::max(lsb - bottom, 0);
        const int to = std::min(lsb + width - bottom, part->width);
        const ExprPtr first = part->lsb ? binary(Op::Add, part->lsb, constant(32, from)) : nullptr;
        if (from < to)
            parts.insert(parts.begin(), {part->variable, part->index, first, to - from});
    }
    return parts;
}

std::vector<BodyReader::Targets> BodyReader::targets(int variable) {
    std::vector<Targets> elements;
    for (const Part& element : elementsOf(wholePart(variable)))
        elements.push_back({targetOf(element)});
    return elements;
}

std::vector<BodyReader::Targets> BodyReader::targets(const SyntaxNode& node) {
    if (!isUnpacked(scopes_.types.shapeOf(node)))
        return {packedTargets(node)};
    std::vector<Targets> elements;
    for (const Part& element : elementsOf(part(node, Use::Write)))
        elements.push_back({targetOf(element)});
    return elements;
}

void BodyReader::assign(const Location& where, const std::vector<Targets>& to, Exprs from, bool isBlocking) {
    if (from.size() == 1)
        from.resize(to.size(), from.front());
    if (from.size() != to.size())
        throw Error(where, translated("the two arrays differ in size"));
    // In {a, b} = {b, a}, the first write must not change what the second one reads.
    std::set<int> written;
    for (const Targets& parts : to)
        for (const Target& part : parts)
            written.insert(part.variable);
    const auto isWritten = [&](const Expr& it) { return it.variable >= 0 && written.contains(it.variable); };
    for (ExprPtr& value : from)
        if (isBlocking && (to.size() > 1 || to[0].size() > 1) && anyNode(value, isWritten))
            value = kept(where, value);

    for (std::size_t i = 0; i < to.size(); ++i) {
        int lsb = 0;
        for (auto part = to[i].rbegin(); part != to[i].rend(); lsb += part++->width)
            if (part->variable >= 0)
                body_->push_back(circuit::assignment(where, *part, slice(from[i], lsb, part->width), isBlocking));
    }
}

/// Writes a loop for an assignment that copies or fills a large array. False for any other.
bool BodyReader::copiesInLoop(const SyntaxNode& node) {
    const SyntaxNode& source = node.child(0);
    const TypePtr type = scopes_.types.shapeOf(node.child(1));
    if (elementCount(type) <= mostSpelledOut)
        return false;
    ExprPtr value;
    const int counter = addTemporary(node.where, 32);
    const ExprPtr offset = circuit_.read(counter);
    if (source.tag == "initarray") {
        const Exprs elements = valuesLike(source, type);
        value = elements.front();
        if (!std::ranges::all_of(elements, [&](const ExprPtr& it) { return isLiteral(it) && same(it, value); }))
            return false;
    } else if (source.tag == "varref" && haveSameOrder(type, scopes_.types.shapeOf(source))) {
        const int from = part(source, Use::Read).variable;
        value = element(from, circuit_.variables[from].width, offset);
    } else {
        return false;
    }

    const Part to = part(node.child(1), Use::Write);
    Target target = circuit_.whole(to.variable);
    target.index = binary(Op::Add, to.index, offset);
    const int label = scopes_.newLabel();
    Statements turn{circuit::assignment(node.where, target, resized(value, target.width), node.tag != "assigndly"),
                    circuit::assignment(node.where, circuit_.whole(counter), binary(Op::Add, offset, constant(32, 1)))};
    const ExprPtr isDone = binary(Op::Equal, offset, constant(32, elementCount(type)));
    appendChoice(turn, node.where, {{isDone, {{.kind = Statement::Kind::Leave, .label = label}}}});
    body_->push_back(circuit::assignment(node.where, circuit_.whole(counter), constant(32, 0)));
    body_->push_back({.kind = Statement::Kind::Loop, .where = node.where, .branches = {{{}, turn}}, .label = label});
    return true;
}

} // namespace swordsim
