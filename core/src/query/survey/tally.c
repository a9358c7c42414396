#include "query/survey/tally.h"

#include "base/json/write.h"
#include <string.h>

enum { MOST_BINS = 20 };

void uc_tally_add(UcArena *arena, UcTally *tally, int value) {
  int low = 0, high = tally->count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (tally->items[middle].value < value) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  if (low == tally->count || tally->items[low].value != value) {
    UC_RESERVE(arena, *tally, tally->count + 1);
    memmove(&tally->items[low + 1], &tally->items[low], (size_t)(tally->count++ - low) * sizeof(UcTallyEntry));
    tally->items[low] = (UcTallyEntry){value, 0};
  }
  tally->items[low].count++;
}

static int value_at_rank(const UcTally *tally, int64_t rank) {
  const UcTallyEntry *entry = tally->items;
  for (; rank >= entry->count; entry++) rank -= entry->count;
  return entry->value;
}

static void put_histogram(UcText *out, const UcTally *tally, int least, int greatest) {
  int width = (greatest - least) / MOST_BINS + 1;
  uc_put_open(out, "histogram", '[');
  for (int from = least, next = 0; from <= greatest; from += width) {
    int count = 0;
    while (next < tally->count && tally->items[next].value < from + width) count += tally->items[next++].count;
    uc_put_open(out, NULL, '{');
    uc_put_int(out, "from", from);
    uc_put_int(out, "to", from + width - 1);
    uc_put_int(out, "count", count);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

void uc_put_tally(UcText *out, const char *key, const UcTally *tally) {
  int64_t count = 0, sum = 0;
  for (int i = 0; i < tally->count; i++) {
    count += tally->items[i].count;
    sum += (int64_t)tally->items[i].count * tally->items[i].value;
  }
  int least = tally->items[0].value, greatest = tally->items[tally->count - 1].value;
  uc_put_open(out, key, '{');
  uc_put_int(out, "min", least);
  uc_put_int(out, "max", greatest);
  uc_put_number(out, "mean", (double)sum / (double)count);
  uc_put_number(out, "median", (value_at_rank(tally, (count - 1) / 2) + value_at_rank(tally, count / 2)) / 2.0);
  put_histogram(out, tally, least, greatest);
  uc_put_close(out, '}');
}
