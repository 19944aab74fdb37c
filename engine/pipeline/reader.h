#pragma once

#include "engine/data/schema.h"
#include "engine/pipeline/batch.h"
#include "engine/pipeline/journal.h"
#include "engine/pipeline/run.h"

#include <memory>

namespace batchdesk {

/// A piece of input and the records in it. A reader derives its own. Blocks are reused, and belong to one thread at
/// a time.
struct Block {
    virtual ~Block() = default;

    Batch batch;
};

/// The source of one step's records. A bad record becomes a Skip; anything else throws Fault.
class Reader {
public:
    virtual ~Reader() = default;

    [[nodiscard]] virtual const Schema& schema() const = 0;
    /// What Batch::inputDone counts up to; 0 if unknown.
    [[nodiscard]] virtual uint64_t inputSize() const = 0;

    /// Columns outside `used` are checked but need not be filled. Any thread.
    [[nodiscard]] virtual std::unique_ptr<Block> makeBlock(const FieldSet& used) const = 0;
    /// Gives the block the next piece of input, or returns false at the end. In order, and it should be quick.
    virtual bool claim(Block& block) = 0;
    /// Fills the block's batch. Many threads at once, so it may have to guess at what comes before.
    virtual void parse(Block& block) const = 0;
    /// Makes the batch right, given the blocks before it. In order. No other stage sees a batch before this.
    virtual void confirm(Block& block) = 0;
    /// After the last block, or after too many skips: the files that it has read or begun to.
    virtual std::vector<InputRead> finish() { return {}; }
    /// After that: throws Fault if the input is not complete by its own account or the job's.
    virtual void verify() const {}
    /// Sentences about what it has settled and passed over. While no block is being worked on.
    [[nodiscard]] virtual std::vector<std::string> notes() const { return {}; }
};

} // namespace batchdesk
