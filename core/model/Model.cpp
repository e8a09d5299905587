#include "core/model/Model.h"

#include <dlfcn.h>
#include <zstd.h>

#include <algorithm>
#include <cctype>
#include <cstring>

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

ModelLibrary::ModelLibrary(const std::filesystem::path& file, const Catalog& catalog, Shows shows)
    : folder_(std::filesystem::absolute(file).parent_path()) {
    void* handle = dlopen((folder_ / file.filename()).c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!handle)
        throw Error(dlerror());
    handle_.reset(handle, dlclose);
    const auto entry = reinterpret_cast<const abi::Library* (*)()>(dlsym(handle, abi::entryPoint));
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
    instance_->settle();
    restore(saved);
    base_ = std::make_shared<std::vector<std::byte>>(memory_.begin(), memory_.end());
}

std::uint64_t* Model::pins(int signal) const {
    return reinterpret_cast<std::uint64_t*>(&memory_[library_->layout()[signal]]);
}

void Model::setInputs(std::uint64_t inputs) {
    *pins(Catalog::InputPins) = inputs;
    instance_->settle();
}

void Model::write(const Place& place, std::int64_t value) {
    const std::span<std::byte> bytes = memory_.subspan(library_->layout()[place.signal] + place.byte);
    for (int i = 0; i < place.type->width; ++i) {
        std::byte& byte = bytes[(place.lsb + i) / 8];
        const std::byte mask = std::byte{1} << (place.lsb + i) % 8;
        byte = (value >> i & 1) != 0 ? byte | mask : byte & ~mask;
    }
    instance_->settle();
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
            instance_->settle();
    }
}

} // namespace swordsim
