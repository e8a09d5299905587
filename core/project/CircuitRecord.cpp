#include "core/project/CircuitRecord.h"

#include "core/project/CacheRecord.h"

#include <unordered_map>

namespace swordsim {
namespace {

/// Passes a circuit through a record, in either direction. An expression that is shared is kept once, and is known by
/// its number from then on.
class CircuitFields {
public:
    explicit CircuitFields(circuit::Circuit& circuit) : circuit_(circuit) {}

    void fields(CacheRecord& record) {
        record_ = &record;
        passAll(circuit_.variables);
        passAll(circuit_.instances);
        passAll(circuit_.blocks);
        passAll(circuit_.oscillators);
        record(circuit_.inputPins, circuit_.outputPins, circuit_.colourPins);
    }

private:
    template <typename Item>
    void passAll(std::vector<Item>& items) {
        record_->passEach(items, [this](Item& item) { pass(item); });
    }

    void pass(circuit::ExprPtr& expr) {
        std::size_t number = 0;
        if (const auto known = numbers_.find(expr.get()); expr)
            number = known == numbers_.end() ? isNew : known->second;
        (*record_)(number);
        if (number != isNew) {
            expr = number < exprs_.size() ? exprs_[number] : nullptr;
            return;
        }
        circuit::Expr node = expr ? *expr : circuit::Expr();
        (*record_)(node.op, node.width, node.value, node.variable, node.size, node.hash, node.largest);
        passAll(node.operands);
        if (!expr)
            expr = std::make_shared<circuit::Expr>(std::move(node));
        numbers_[expr.get()] = exprs_.size();
        exprs_.push_back(expr);
    }

    void pass(circuit::Statement& it) {
        (*record_)(it.kind, it.where, it.target.variable, it.target.width, it.isBlocking, it.label, it.text);
        pass(it.target.index);
        pass(it.target.lsb);
        pass(it.value);
        passAll(it.branches);
        passAll(it.arguments);
    }

    void pass(circuit::Branch& it) {
        pass(it.condition);
        passAll(it.body);
    }

    void pass(circuit::Trigger& it) {
        (*record_)(it.edge);
        pass(it.signal);
    }

    void pass(circuit::Block& it) {
        (*record_)(it.kind, it.where, it.instance, it.isMeantAsLatch, it.isDeclaration);
        passAll(it.triggers);
        passAll(it.body);
    }

    void pass(circuit::Variable& it) {
        (*record_)(it.path, it.kind, it.width, it.count, it.type, it.declared, it.instance, it.aliasOf, it.contents);
    }

    void pass(circuit::Parameter& it) {
        (*record_)(it.name, it.declared);
        pass(it.value);
    }

    void pass(circuit::Instance::Port& it) { (*record_)(it.name, it.direction, it.variable); }

    void pass(circuit::Instance& it) {
        (*record_)(it.path, it.module, it.where, it.parent);
        passAll(it.ports);
        passAll(it.parameters);
    }

    void pass(circuit::Oscillator& it) {
        (*record_)(it.name, it.level, it.running, it.reference, it.hz, it.referenceHz, it.rise, it.high);
    }

    static constexpr std::size_t isNew = ~std::size_t{0};

    circuit::Circuit& circuit_;
    CacheRecord* record_ = nullptr;
    circuit::Exprs exprs_{nullptr};
    std::unordered_map<const circuit::Expr*, std::size_t> numbers_;
};

} // namespace

QByteArray circuitRecord(const circuit::Circuit& circuit) {
    circuit::Circuit copy = circuit;
    return CacheRecord::write(CircuitFields(copy));
}

std::shared_ptr<circuit::Circuit> readCircuitRecord(const QByteArray& bytes) {
    auto circuit = std::make_shared<circuit::Circuit>();
    CircuitFields fields(*circuit);
    return CacheRecord::read(bytes, fields) ? circuit : nullptr;
}

} // namespace swordsim
