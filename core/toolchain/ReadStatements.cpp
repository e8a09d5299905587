#include "core/base/Translated.h"
#include "core/toolchain/BodyReader.h"
#include "core/toolchain/Literal.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

using namespace circuit;

constexpr int deepestCall = 64;
/// A larger selector of a `case` is worked out once, and not for each label.
constexpr int largestRepeatedSelector = 24;

bool isStatement(const SyntaxNode& node) {
    return node.tag.starts_with("assign") || node.tag.starts_with("jump") || node.tag.starts_with("initial") ||
           node.isAmong({"begin", "if", "case", "while", "loop", "stmtexpr", "taskref", "display", "stop", "finish",
                         "readmem", "comment", "var", "delay"});
}

/// True if the labels are constants and leave no value of the selector out.
bool coversEveryValue(const std::vector<Branch>& branches, const ExprPtr& selector) {
    if (selector->largest >= 1 << 20)
        return false;
    std::set<std::uint64_t> covered;
    for (const Branch& branch : branches)
        for (const ExprPtr& test : termsOf(branch.condition, Op::Or))
            if (test->op == Op::Equal && (*test)[1]->isConstant() &&
                same(resized((*test)[0], selector->width), selector))
                covered.insert((*test)[1]->value);
    return covered.size() > selector->largest;
}

} // namespace

Statements BodyReader::statementsOf(const std::function<void()>& read) {
    Statements statements;
    Statements* outer = std::exchange(body_, &statements);
    read();
    body_ = outer;
    return statements;
}

void BodyReader::statement(const SyntaxNode& node) {
    if (node.isAmong({"assign", "assigndly", "contassign"}))
        assignment(node);
    else if (node.isAmong({"begin", "stmtexpr", "initialautomatic", "initialautomaticstmt"}))
        block(node);
    else if (node.tag == "if")
        ifStatement(node);
    else if (node.tag == "case")
        caseStatement(node);
    else if (node.isAmong({"while", "loop"}))
        loop(node);
    else if (node.tag == "looptest")
        leaveUnless(node.child(0));
    else if (node.tag == "jumpblock")
        jumpBlock(node);
    else if (node.tag == "jumpgo")
        body_->push_back({.kind = Statement::Kind::Leave, .where = node.where, .label = labelOf(node)});
    else if (node.isAmong({"taskref", "funcref"}))
        call(node);
    else if (node.tag == "display")
        print(node);
    else if (node.tag == "readmem")
        loadMemory(node);
    else if (node.isAmong({"stop", "finish"}))
        body_->push_back({.kind = Statement::Kind::Stop,
                          .where = node.where,
                          .text = node.tag == "stop"
                                      ? translated("the design stopped itself with $stop, $error or $fatal")
                                      : translated("the design ended itself with $finish")});
    else if (node.isAmong({"initialstatic", "initialstaticstmt"}))
        startingValue(node);
    else if (!node.isAmong({"var", "jumplabel", "comment", "typedef", "pragma", "sentree", "dumpctl", "timeformat"}))
        node.refuse();
}

void BodyReader::startingValue(const SyntaxNode& node) {
    // The variables of a function keep nothing, so they get their value at each call.
    if (callDepth_ > 0)
        return block(node);
    if (!node.children.empty() && node.child(0).child(0).tag != "creset")
        circuit_.blocks.push_back(
            {Block::Kind::Initial, {}, statementsOf([&] { block(node); }), node.where, scope_->instance});
}

void BodyReader::block(const SyntaxNode& node) {
    Scope* outer = scope_;
    const SyntaxNode* outerName = namedBlock_;
    if (std::ranges::count(node.children, "var", &SyntaxNode::tag) > 0) {
        scope_ = &scopes_.addBlock(*outer, node.name());
        scopes_.declare(*scope_, node, callDepth_ > 0 ? Variable::Kind::Temporary : Variable::Kind::Local);
    }
    for (const SyntaxNode& child : node.children) {
        namedBlock_ = node.name().empty() ? nullptr : &node;
        statement(child);
    }
    scope_ = outer;
    namedBlock_ = outerName;
}

void BodyReader::assignment(const SyntaxNode& node) {
    const SyntaxNode& source = node.child(0);
    const SyntaxNode& target = node.child(1);
    if (target.tag == "varref")
        scopes_.variable(*scope_, target);
    if (source.tag != "creset" && copiesInLoop(node))
        return;
    const Exprs from =
        source.tag == "creset" ? Exprs{constant(1, 0)} : valuesLike(source, scopes_.types.shapeOf(target));
    assign(node.where, targets(target), from, node.tag != "assigndly");
}

void BodyReader::ifStatement(const SyntaxNode& node) {
    std::vector<Branch> branches;
    ExprPtr test = condition(node.child(0));
    for (const SyntaxNode* current = &node; current;) {
        branches.push_back({test, statementsOf([&] { statement(current->child(1)); })});
        const SyntaxNode* otherwise = current->children.size() > 2 ? &current->child(2) : nullptr;
        current = nullptr;
        if (!otherwise)
            break;
        // A long chain of `else if` becomes one choice, unless a condition has to call something first.
        const bool isChain = otherwise->children.size() == 1 && otherwise->child(0).tag == "if";
        bool calls = false;
        if (isChain)
            otherwise->child(0).child(0).forEach([&](const SyntaxNode& it) {
                calls |= it.isAmong({"funcref", "exprstmt", "initarray"});
            });
        if (isChain && !calls) {
            current = &otherwise->child(0);
            test = condition(current->child(0));
        } else {
            branches.push_back({nullptr, statementsOf([&] { statement(*otherwise); })});
        }
    }
    appendChoice(*body_, node.where, std::move(branches));
}

BodyReader::ExprPtr BodyReader::caseLabel(const SyntaxNode& statement, const ExprPtr& selector,
                                          const SyntaxNode& label) {
    if (label.tag == "insiderange") {
        const TypePtr type = scopes_.types.shapeOf(statement.child(0));
        const Op less = type && type->isSigned ? Op::SignedLess : Op::Less;
        const ExprPtr isBelow = binary(less, selector, resized(expression(label.child(0)), selector->width));
        const ExprPtr isAbove = binary(less, resized(expression(label.child(1)), selector->width), selector);
        return inverse(binary(Op::Or, isBelow, isAbove));
    }
    // The XML does not say which kind of `case` it is.
    static const QRegularExpression keyword(R"(^case([xz])|^case\s*\(.*\)\s*inside\b)");
    const QRegularExpressionMatch kind = keyword.match(scopes_.lines.from(statement));
    // A macro hides the keyword, but not its length.
    const bool hasLongKeyword = statement.endColumn - statement.column == std::ssize(std::string_view("casex"));
    const bool hasWildcards = kind.hasMatch() || hasLongKeyword;
    const std::string_view wildcards = kind.captured(1) == "z" ? "z" : "xz";
    return matches(selector, label, hasWildcards ? wildcards : "");
}

void BodyReader::caseStatement(const SyntaxNode& node) {
    ExprPtr selector = expression(node.child(0));
    if (selector->size > largestRepeatedSelector)
        selector = kept(node.where, selector);
    std::vector<Branch> branches;
    std::optional<Branch> otherwise;
    for (const SyntaxNode& item : node.children) {
        if (item.tag != "caseitem")
            continue;
        Branch branch;
        for (const SyntaxNode& child : item.children)
            if (isStatement(child)) {
                append(branch.body, statementsOf([&] { statement(child); }));
            } else {
                const ExprPtr test = caseLabel(node, selector, child);
                branch.condition = branch.condition ? binary(Op::Or, branch.condition, test) : test;
            }
        if (branch.condition)
            branches.push_back(std::move(branch));
        else
            otherwise = std::move(branch);
    }
    if (coversEveryValue(branches, selector))
        branches.back().condition = nullptr;
    else if (otherwise)
        branches.push_back(std::move(*otherwise));
    appendChoice(*body_, node.where, std::move(branches));
}

void BodyReader::leaveUnless(const SyntaxNode& test) {
    const Statement leave{.kind = Statement::Kind::Leave, .where = test.where, .label = loopLabels_.back()};
    const ExprPtr goesOn = condition(test);
    appendChoice(*body_, test.where, {{inverse(goesOn), {leave}}});
}

void BodyReader::loop(const SyntaxNode& node) {
    const int label = scopes_.newLabel();
    loopLabels_.push_back(label);
    Statements turn = statementsOf([&] {
        if (node.tag == "loop")
            return block(node);
        // A `while` has what comes before its test, the test, the body and the step, each in a block.
        for (const SyntaxNode& child : node.children)
            if (&child == &node.child(1))
                leaveUnless(child.child(0));
            else
                statement(child);
    });
    loopLabels_.pop_back();
    body_->push_back(
        {.kind = Statement::Kind::Loop, .where = node.where, .branches = {{{}, std::move(turn)}}, .label = label});
}

void BodyReader::jumpBlock(const SyntaxNode& node) {
    const int label = scopes_.newLabel();
    const bool endsNamedBlock = namedBlock_ && namedBlock_->where == node.where && namedBlock_->column == node.column;
    jumpTargets_.push_back({&node, label, endsNamedBlock ? namedBlock_ : nullptr});
    Statements inside = statementsOf([&] { block(node); });
    jumpTargets_.pop_back();
    body_->push_back(
        {.kind = Statement::Kind::Block, .where = node.where, .branches = {{{}, std::move(inside)}}, .label = label});
}

// The XML does not say where a jump goes, so that is worked out from its keyword.
int BodyReader::labelOf(const SyntaxNode& jump) const {
    static const QRegularExpression disable(R"(\bdisable\s+(\w+))");
    const int keywordLength = jump.endColumn - jump.column;
    const auto isAt = [](const SyntaxNode& one, const SyntaxNode& other) {
        return one.where == other.where && one.column == other.column;
    };
    const auto isMeant = [&](const JumpTarget& target) {
        const SyntaxNode& block = *target.node;
        if (!jump["blockp"].empty())
            return block["id"] == jump["blockp"];
        const bool holdsLoop = std::ranges::any_of(
            block.children, [&](const SyntaxNode& child) { return child.tag == "while" && isAt(child, block); });
        const bool endsRoutine = routine_ && isAt(*routine_, block);
        if (keywordLength == std::ssize(std::string_view("break")))
            return holdsLoop;
        if (keywordLength == std::ssize(std::string_view("return")))
            return endsRoutine;
        if (keywordLength == std::ssize(std::string_view("continue")))
            return !holdsLoop && !endsRoutine && !target.named;
        const std::string name = disable.match(scopes_.lines.from(jump)).captured(1).toStdString();
        return target.named ? target.named->name() == name : endsRoutine && routine_->name() == name;
    };
    const auto target = std::find_if(jumpTargets_.rbegin(), jumpTargets_.rend(), isMeant);
    if (target == jumpTargets_.rend())
        jump.refuse();
    return target->label;
}

void BodyReader::print(const SyntaxNode& node) {
    static const QRegularExpression field(R"(%([-\d.]*)(.))");
    const SyntaxNode& format = node.child(0);
    const QString text = QString::fromLatin1(QByteArray::fromStdString(format.name()));
    const QString path = QString::fromStdString(scope_->prefix).section('.', 1).chopped(scope_->instance > 1 ? 1 : 0);
    Statement print{.kind = Statement::Kind::Print, .where = node.where};
    QString written;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        written += text.sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        const char letter = match.captured(2).toLower()[0].toLatin1();
        if (letter == '%' || letter == 'm' || letter == 'l') {
            written += letter == '%' ? "%%" : QString(path).replace('%', "%%");
            continue;
        }
        // Verilator has letters of its own for signed and unsigned numbers, strings and real times.
        const std::size_t own = std::string_view("~#@^").find(letter);
        written += '%' + match.captured(1) + (own == std::string_view::npos ? letter : "ddst"[own]);
        const SyntaxNode& argument = format.child(print.arguments.size());
        const TypePtr type = scopes_.types.shapeOf(argument);
        print.arguments.push_back(expression(argument));
        print.areSigned.push_back(letter == '~' || (letter == 'd' && type && type->isSigned));
    }
    written += text.sliced(copied) + (node["displaytype"].ends_with("write") ? "" : "\n");
    print.text = written.toLatin1().toStdString();
    body_->push_back(std::move(print));
}

void BodyReader::loadMemory(const SyntaxNode& node) {
    const SyntaxNode& name = node.child(0).tag == "cvtpackstring" ? node.child(0).child(0) : node.child(0);
    if (name.tag != "const")
        throw Error(node.where, translated("the name of a file for $readmem must be a constant"));
    Statement load{.kind = Statement::Kind::LoadMemory, .where = node.where, .text = Literal(name).text()};
    load.target = circuit_.whole(part(node.child(1), Use::Write).variable);
    if (!node.child(1).isAmong({"varref", "varxref"}) || !circuit_.variables[load.target.variable].isArray())
        throw Error(node.where, translated("$readmem can only fill a whole array"));
    // The XML does not say which of the two tasks it is.
    load.isHex = !node["isHex"].empty() || (node["type"].empty() && !scopes_.lines.from(node).startsWith("$readmemb"));
    for (std::size_t i = 2; i < node.children.size(); ++i)
        load.arguments.push_back(resized(expression(node.child(i)), 32));
    body_->push_back(std::move(load));
}

int BodyReader::call(const SyntaxNode& node) {
    if (callDepth_ == deepestCall)
        throw Error(node.where, translated("'%1' calls itself, which is no hardware", node.name()));
    const Scope::Name& routine = scopes_.routine(*scope_, node);
    scopes_.spend(node.where, *routine.node);
    Scope& inside = scopes_.addBlock(*routine.scope, node.name());
    scopes_.declare(inside, *routine.node, Variable::Kind::Temporary);
    BodyReader callee(scopes_, inside, *body_);
    callee.callDepth_ = callDepth_ + 1;
    callee.routine_ = routine.node;

    std::vector<std::pair<int, const SyntaxNode*>> results;
    std::size_t position = 0;
    for (const SyntaxNode& port : routine.node->children) {
        const std::optional<PortDirection> direction = port.tag == "var" ? directionOf(port) : std::nullopt;
        if (!direction || port.name() == node.name())
            continue;
        auto argument = std::ranges::find(node.children, port.name(), &SyntaxNode::name);
        if (argument == node.children.end() && position < node.children.size() && node.child(position).name().empty())
            argument = node.children.begin() + static_cast<std::ptrdiff_t>(position);
        ++position;
        const bool isGiven = argument != node.children.end() && !argument->children.empty();
        const SyntaxNode& value = isGiven ? argument->child(0) : port.child(0);
        const int variable = scopes_.variable(inside, port).variable;
        if (direction != PortDirection::Output)
            assign(node.where, targets(variable),
                   (isGiven ? *this : callee).valuesLike(value, scopes_.types.shapeOf(port)));
        if (direction != PortDirection::Input)
            results.emplace_back(variable, &value);
    }
    for (const SyntaxNode& child : routine.node->children)
        callee.statement(child);
    for (const auto& [variable, target] : results)
        assign(node.where, targets(*target), values(variable));
    return node.tag == "funcref" && inside.variables.contains(node.name()) ? scopes_.variable(inside, node).variable
                                                                           : -1;
}

} // namespace swordsim
