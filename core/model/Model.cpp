#include "core/model/Model.h"

#include "core/base/System.h"

#include <zstd.h>

#include <algorithm>
#include <cctype>
#include <cstring>
#include <functional>
#include <random>
#include <set>

namespace swordsim {
namespace {

/// Verilator's name for a signal of the design inside the harness.
std::string verilatedName(const std::string& path) {
    std::string name = "swordsim_harness__DOT__dut__DOT__";
    bool afterUnderscore = false;
    for (const unsigned char c : path) {
        if (c == '.')
            name += "__DOT__";
        else if (c == '[' || c == ']')
            name += c == '[' ? "__BRA__" : "__KET__";
        else if (std::isalnum(c) || (c == '_' && !afterUnderscore))
            name += static_cast<char>(c);
        else
            name += "__0" + formatValue(c, *Type::bits(8), Radix::Hex);
        afterUnderscore = c == '_' && !afterUnderscore;
    }
    return name;
}

std::vector<std::byte> difference(std::span<const std::byte> a, std::span<const std::byte> b) {
    std::vector<std::byte> result(a.begin(), a.end());
    // Most of a design's memory is ROM, which memcmp skips much faster than a loop would.
    constexpr std::size_t block = 512;
    for (std::size_t start = 0; start < a.size(); start += block) {
        const std::size_t size = std::min(block, a.size() - start);
        if (std::memcmp(&a[start], &b[start], size) == 0)
            std::memset(&result[start], 0, size);
        else
            for (std::size_t i = start; i < start + size; ++i)
                result[i] ^= b[i];
    }
    return result;
}

} // namespace

ModelLibrary::ModelLibrary(const std::filesystem::path& file, std::filesystem::path folder, const Catalog& catalog,
                           SourceMap sourceMap, Shows shows)
    : folder_(std::move(folder)), sourceMap_(std::move(sourceMap)) {
    handle_ = os::openLibrary(file);
    if (!handle_)
        throw Error(os::libraryError());
    const auto entry = reinterpret_cast<const abi::Library* (*)()>(os::findSymbol(handle_.get(), abi::entryPoint));
    if (!entry)
        throw Error({file}, "was built by another version of swordsim");
    abi_ = entry();

    for (const abi::Variable& variable : abi_->variables)
        variables_.emplace(variable.name, &variable);
    layout_ = {static_cast<std::ptrdiff_t>(variable("pins_i")->offset),
               static_cast<std::ptrdiff_t>(variable("pins_o")->offset)};
    for (const Signal& signal : std::span(catalog.all()).subspan(Catalog::FirstOfDesign)) {
        const abi::Variable* found = variable(signal.kind == Signal::Kind::Clock ? "clk" : verilatedName(signal.path));
        // A wire that was not made public may be there and still be stale.
        const bool usable = found && found->size == signal.type->bytes() &&
                            (signal.kind != Signal::Kind::Wire || shows == Shows::Everything);
        layout_.push_back(usable ? static_cast<std::ptrdiff_t>(found->offset) : absent);
    }
}

std::string ModelLibrary::explain(const std::string& message) const {
    std::set<std::string> places;
    std::string text;
    if (message.starts_with(abi::endlessLoop)) {
        text = "a loop of the design never ends";
        const bool testsSignal = message.find("__DOT__") != message.npos;
        for (const auto& [signal, where] : sourceMap_.loops)
            if (signal.empty() ? !testsSignal : message.find(verilatedName(signal)) != message.npos)
                places.insert(where.text());
        // The optimizer may have put other signals into the condition.
        for (const auto& loop :
             places.empty() && sourceMap_.loops.size() <= 8 ? sourceMap_.loops : decltype(sourceMap_.loops)())
            places.insert(loop.second.text());
    } else if (message.find("did not converge") != message.npos || message.ends_with("never settles")) {
        text = "the design's logic goes round in a circle and never settles";
        for (const Location& where : sourceMap_.circles)
            places.insert(where.text());
    }
    for (const std::string& place : places)
        text += (place == *places.begin() ? "; see " : " or ") + place;
    return sourceMap_.explain(text.empty() ? message : text);
}

const abi::Variable* ModelLibrary::variable(std::string_view name) const {
    const auto found = variables_.find(name);
    return found == variables_.end() ? nullptr : found->second;
}

std::unique_ptr<abi::Instance> ModelLibrary::instantiate(bool readingMemories) const {
    return std::unique_ptr<abi::Instance>(abi_->create(readingMemories ? folder_.c_str() : ""));
}

Model::Model(std::shared_ptr<const ModelLibrary> library, std::uint64_t inputs)
    : library_(std::move(library)), instance_(library_->instantiate(true)), memory_(instance_->memory()) {
    setInputs(inputs);
    base_ = std::make_shared<std::vector<std::byte>>(memory_.begin(), memory_.end());
}

Model::Model(std::shared_ptr<const ModelLibrary> library, const SavedModel& saved)
    : library_(std::move(library)), instance_(library_->instantiate(false)), memory_(instance_->memory()) {
    // The first evaluation runs the initial blocks, which must not come after the saved values.
    settle();
    restore(saved);
    takePrinted();
    base_ = std::make_shared<std::vector<std::byte>>(memory_.begin(), memory_.end());
}

std::uint64_t* Model::pins(int signal) const {
    return reinterpret_cast<std::uint64_t*>(&memory_[library_->layout()[signal]]);
}

void Model::setInputs(std::uint64_t inputs) {
    *pins(Catalog::InputPins) = inputs;
    settle();
}

void Model::settle() try { instance_->settle(); } catch (const std::runtime_error& error) {
    throw Error(library_->explain(error.what()));
}

void Model::run(abi::Batch& batch) try { instance_->run(batch); } catch (const std::runtime_error& error) {
    throw Error(library_->explain(error.what()));
}

std::string Model::takePrinted() {
    const std::string text = instance_->takePrinted();
    return text.empty() ? text : library_->explainFiles(text);
}

void Model::write(const Place& place, std::int64_t value) {
    poke(place, value);
    settle();
}

void Model::scramble(const Catalog& catalog, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const std::function<void(const Place&)> fill = [&](const Place& place) {
        const Type& type = *place.type;
        for (int index = 0; type.kind == Type::Kind::UnpackedArray && index < type.count(); ++index)
            fill(place.element(type.low() + index));
        for (int lsb = 0; lsb < type.width; lsb += 64)
            poke({place.signal, place.byte, lsb, Type::bits(std::min(64, type.width - lsb))}, random());
    };
    for (int signal = Catalog::FirstOfDesign; signal < std::ssize(catalog.all()); ++signal)
        if (catalog[signal].holdsState() && !catalog[signal].hasInitialValue && state().has(catalog.place(signal)))
            fill(catalog.place(signal));
    settle();
}

void Model::poke(const Place& place, std::uint64_t bits) {
    const std::span<std::byte> bytes = memory_.subspan(library_->layout()[place.signal] + place.byte);
    for (int i = 0; i < place.type->width; ++i) {
        std::byte& byte = bytes[(place.lsb + i) / 8];
        const std::byte mask = std::byte{1} << (place.lsb + i) % 8;
        byte = (bits >> i & 1) != 0 ? byte | mask : byte & ~mask;
    }
}

SavedModel Model::save() const {
    const std::vector<std::byte> changed = difference(memory_, *base_);
    std::vector<std::byte> packed(ZSTD_compressBound(changed.size()));
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), changed.data(), changed.size(), 1);
    if (ZSTD_isError(size))
        throw Error(std::string("cannot save the design's state: ") + ZSTD_getErrorName(size));
    return {library_.get(), base_, {packed.data(), packed.data() + size}};
}

void Model::restore(const SavedModel& saved) {
    std::vector<std::byte> changed(saved.base->size());
    if (ZSTD_decompress(changed.data(), changed.size(), saved.difference.data(), saved.difference.size()) !=
        changed.size())
        throw Error("cannot restore the design's state");
    load(*saved.library, difference(changed, *saved.base));
}

void Model::load(const ModelLibrary& source, std::span<const std::byte> memory) {
    const bool sameBuild = &source == library_.get();
    // Another build has other temporaries, and other memories of its clocks' levels. Settling brings those up to
    // date, but may take a copied clock for an edge; the second round undoes whatever that edge did.
    for (int round = 0; round < (sameBuild ? 1 : 2); ++round) {
        for (const abi::Variable& to : library_->abi().variables) {
            const abi::Variable* from = sameBuild ? &to : source.variable(to.name);
            if (from && from->size == to.size && (sameBuild || !std::strstr(to.name, "__V")))
                std::memcpy(&memory_[to.offset], &memory[from->offset], to.size);
        }
        if (!sameBuild)
            settle();
    }
}

} // namespace swordsim
