#include "base/json/size.h"

#include "base/allowance.h"

UcJsonSize uc_json_size(const char *json) {
  int64_t values = 1;
  const char *at = json;
  for (; *at; at++) {
    if (*at == '"') {
      for (at++; *at != '"'; at++) at += *at == '\\';
    }
    values += *at == ',' || (*at == '[' && at[1] != ']') || (*at == '{' && at[1] != '}');
  }
  return (UcJsonSize){values, at - json};
}

void uc_charge_for_result(UcContext *context, UcJsonSize size) {
  enum { BYTES_PER_VALUE = 80, BYTES_PER_BYTE = 6, WORK_PER_VALUE = 120, WORK_PER_BYTE = 8 };
  uc_set_aside(context, size.values * BYTES_PER_VALUE + size.bytes * BYTES_PER_BYTE);
  uc_charge(context, size.values * WORK_PER_VALUE + size.bytes * WORK_PER_BYTE);
}
