#pragma once
included __INCLUDE_LEVEL__
