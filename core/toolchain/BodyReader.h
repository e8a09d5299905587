#pragma once

#include "core/toolchain/Scope.h"

namespace swordsim {

/// Turns the statements and expressions of one block into the circuit's. Functions and tasks are written out where
/// they are called. Every function throws Error for what is no hardware, and for a node that we do not know.
class BodyReader {
public:
    using ExprPtr = circuit::ExprPtr;
    using Targets = std::vector<circuit::Target>;

    /// The statements go to the end of `body`.
    BodyReader(Scopes& scopes, Scope& scope, circuit::Statements& body)
        : scopes_(scopes), circuit_(scopes.circuit), scope_(&scope), body_(&body) {}

    // ReadStatements.cpp
    void statement(const SyntaxNode& node);
    /// The children of any node, which may declare variables.
    void block(const SyntaxNode& node);

    // ReadExpressions.cpp
    ExprPtr expression(const SyntaxNode& node);
    ExprPtr condition(const SyntaxNode& node) { return circuit::isNonzero(expression(node)); }

    // ReadVariables.cpp
    /// The value of an expression, or the elements of an array from left to right.
    circuit::Exprs values(const SyntaxNode& node) { return valuesLike(node, scopes_.types.shapeOf(node)); }
    /// The XML gives a list of values no type, so it takes that of what it is assigned to.
    circuit::Exprs valuesLike(const SyntaxNode& node, const TypePtr& type);
    /// For each of those, its parts from the highest. A part without a variable is dropped.
    std::vector<Targets> targets(const SyntaxNode& node);
    std::vector<Targets> targets(int variable);
    circuit::Exprs values(int variable);
    void assign(const Location& where, const std::vector<Targets>& to, circuit::Exprs from, bool isBlocking = true);
    static Targets sliceOf(const Targets& whole, int lsb, int width);

private:
    enum class Use { Read, Write };

    /// A variable, or a row or an element of an array.
    struct Part {
        int variable = 0;
        TypePtr type;
        ExprPtr index;    ///< Of its lowest element.
        ExprPtr isInside; ///< Clear if an inner index is past its end.
    };
    struct JumpTarget {
        const SyntaxNode* node;
        int label;
        const SyntaxNode* named; ///< The named block that it ends, if any.
    };

    circuit::Statements statementsOf(const std::function<void()>& read);
    void startingValue(const SyntaxNode& node);
    void assignment(const SyntaxNode& node);
    void ifStatement(const SyntaxNode& node);
    void caseStatement(const SyntaxNode& node);
    ExprPtr caseLabel(const SyntaxNode& statement, const ExprPtr& selector, const SyntaxNode& label);
    void loop(const SyntaxNode& node);
    void leaveUnless(const SyntaxNode& test);
    void jumpBlock(const SyntaxNode& node);
    int labelOf(const SyntaxNode& jump) const;
    void print(const SyntaxNode& node);
    void loadMemory(const SyntaxNode& node);
    /// Gives the variable of a function's result.
    int call(const SyntaxNode& node);

    int widthOf(const SyntaxNode& node) const;
    ExprPtr operation(const SyntaxNode& node);
    ExprPtr comparison(const SyntaxNode& node);
    ExprPtr reduction(const SyntaxNode& node);
    ExprPtr selection(const SyntaxNode& node);
    ExprPtr structure(const SyntaxNode& node);
    ExprPtr realOperation(const SyntaxNode& node);
    /// A real value that is always whole, as 64 signed bits. In ReadReals.cpp.
    ExprPtr wholeReal(const SyntaxNode& node);
    ExprPtr matches(const ExprPtr& value, const SyntaxNode& pattern, std::string_view wildcards);
    /// The same value, from a variable that nothing else writes.
    ExprPtr kept(const Location& where, const ExprPtr& value);
    int addTemporary(const Location& where, int width);

    Part part(const SyntaxNode& node, Use use);
    Part wholePart(int variable) const;
    static Part row(const Part& array, const ExprPtr& offset);
    static std::vector<Part> elementsOf(const Part& part);
    circuit::Target targetOf(const Part& part) const;
    Targets packedTargets(const SyntaxNode& node);
    int constantVariable(const SyntaxNode& declaration, const SyntaxNode& value, Scope& scope);
    circuit::Exprs listedValues(const SyntaxNode& node, const TypePtr& type);
    Type::Field fieldOf(const SyntaxNode& selection) const;
    bool copiesInLoop(const SyntaxNode& node);

    Scopes& scopes_;
    circuit::Circuit& circuit_;
    Scope* scope_;
    circuit::Statements* body_;
    std::vector<JumpTarget> jumpTargets_;
    std::vector<int> loopLabels_;
    const SyntaxNode* namedBlock_ = nullptr;
    const SyntaxNode* routine_ = nullptr;
    int callDepth_ = 0;
};

/// True unless one of two arrays counts up where the other counts down.
bool haveSameOrder(const TypePtr& one, const TypePtr& other);

} // namespace swordsim
