// The allowance of a call, and the measure of a dungeon's file.
#include "base/allowance.h"

#include "store/file/file_size.h"
#include "undercroft/link.h"
#include <criterion/criterion.h>
#include <stdio.h>

static void *spend_all(UcContext *context, void *arguments) {
  uc_charge(context, INT32_MAX);
  return arguments;
}

static void *try_and_go_on(UcContext *context, void *multiple) {
  uc_set_allowance(context, *(int *)multiple);
  UcError *error = NULL;
  uc_try(context, &error, spend_all, NULL);
  uc_error_destroy(error);
  return multiple;
}

Test(allowance, a_nested_call_spends_the_allowance_of_the_outer_one) {
  UcError *error = NULL;
  cr_assert_null(uc_call(NULL, &error, try_and_go_on, &(int){1}));
  cr_assert_eq(uc_error_code(error), UC_LIMIT);
  uc_error_destroy(error);
  cr_assert_not_null(uc_call(NULL, NULL, try_and_go_on, &(int){10}));
}

Test(allowance, every_preset_opens_by_default_and_is_no_larger_than_its_estimate) {
  for (int i = 0; i < uc_preset_count(); i++) {
    char text[64];
    int length = snprintf(text, sizeof text, "preset=%s&hq=1", uc_preset_name(i));
    UcSharedLink *link = uc_link_open(text, (size_t)length, &(UcLinkOptions){.search = true, .seed = "7"}, NULL, NULL);
    cr_assert(link && link->fresh && link->dungeon, "%s", text);
    cr_assert_str_eq(link->options.seed, "7");
    UcBuffer *json = uc_dungeon_to_json(link->dungeon, NULL);
    UcJsonSize size = uc_json_size(uc_buffer_data(json)), most = uc_most_file_size(link->dungeon);
    cr_assert_eq(size.bytes, (int64_t)uc_buffer_size(json));
    cr_assert(size.values <= most.values && size.bytes <= most.bytes, "%s", text);
    uc_buffer_destroy(json);
    uc_link_destroy(link);
  }
}

Test(allowance, values_are_counted_as_the_reader_counts_them) {
  cr_assert_eq(uc_json_size("{\"a,[\":[1,[],{},\"\\\",\"]}").values, 6);
}
