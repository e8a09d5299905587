#include "core/model/SavedModel.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <zstd.h>

#include <algorithm>
#include <cstring>

namespace swordsim {
namespace {

constexpr std::size_t blockSize = 2048;
/// Small enough to be compressed while it is still in the cache.
constexpr std::size_t pieceSize = 256 << 10;
constexpr std::size_t smallestRepeat = 4096;

void xorInto(std::byte* to, const std::byte* from, std::size_t size) {
    std::size_t done = 0;
    for (std::uint64_t word = 0, other = 0; done + sizeof(word) <= size; done += sizeof(word)) {
        std::memcpy(&word, to + done, sizeof(word));
        std::memcpy(&other, from + done, sizeof(word));
        word ^= other;
        std::memcpy(to + done, &word, sizeof(word));
    }
    for (; done < size; ++done)
        to[done] ^= from[done];
}

void appendBytes(std::vector<std::byte>& to, std::span<const std::byte> more) {
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace

SavedModel::SavedModel(std::span<const std::byte> memory, std::span<const abi::Region> regions, Base base)
    : base_(std::move(base)), regions_(regions) {
    std::vector<std::byte> blocks;
    std::vector<abi::Region> large;
    for (const abi::Region& region : regions) {
        const auto original = std::ranges::find_if(large, [&](const abi::Region& it) {
            return it.size == region.size && std::memcmp(&memory[it.offset], &memory[region.offset], it.size) == 0;
        });
        if (original != large.end()) {
            repeats_.push_back({region, original->offset});
            continue;
        }
        if (region.size >= smallestRepeat)
            large.push_back(region);

        for (std::size_t start = 0; start < region.size; start += blockSize) {
            const abi::Region block{region.offset + start, std::min(blockSize, region.size - start)};
            const std::byte* before = &(*base_)[block.offset];
            if (std::memcmp(&memory[block.offset], before, block.size) == 0)
                continue;
            appendBytes(blocks, std::as_bytes(std::span(&block, 1)));
            appendBytes(blocks, memory.subspan(block.offset, block.size));
            xorInto(&blocks[blocks.size() - block.size], before, block.size);
            if (blocks.size() >= pieceSize)
                addPiece(blocks);
        }
    }
    addPiece(blocks);
}

void SavedModel::addPiece(std::vector<std::byte>& blocks) {
    if (blocks.empty())
        return;
    std::vector<std::byte> packed(ZSTD_compressBound(blocks.size()));
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), blocks.data(), blocks.size(), 1);
    if (ZSTD_isError(size))
        throw Error(translated("cannot save the design's state: %1", ZSTD_getErrorName(size)));
    pieces_.emplace_back(packed.data(), packed.data() + size);
    blocks.clear();
}

void SavedModel::restore(std::span<std::byte> memory) const {
    for (const abi::Region& region : regions_)
        std::memcpy(&memory[region.offset], &(*base_)[region.offset], region.size);
    std::vector<std::byte> blocks;
    for (const std::vector<std::byte>& piece : pieces_) {
        blocks.resize(ZSTD_getFrameContentSize(piece.data(), piece.size()));
        if (ZSTD_decompress(blocks.data(), blocks.size(), piece.data(), piece.size()) != blocks.size())
            throw Error(translated("cannot restore the design's state"));
        abi::Region block{};
        for (std::size_t at = 0; at < blocks.size(); at += sizeof(block) + block.size) {
            std::memcpy(&block, &blocks[at], sizeof(block));
            xorInto(&memory[block.offset], &blocks[at + sizeof(block)], block.size);
        }
    }
    for (const Repeat& repeat : repeats_)
        std::memcpy(&memory[repeat.region.offset], &memory[repeat.from], repeat.region.size);
}

std::size_t SavedModel::bytes() const {
    std::size_t total = repeats_.size() * sizeof(Repeat);
    for (const std::vector<std::byte>& piece : pieces_)
        total += sizeof(std::vector<std::byte>) + piece.size();
    return total;
}

} // namespace swordsim
